package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.console.cells.Chars;
import cabinet.console.input.Decoder;
import cabinet.console.input.Listener;
import cabinet.console.screen.Screen;
import cabinet.console.tty.Takeover;
import cabinet.console.tty.Tty;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * An open terminal. One thread draws and another reads, and both sleep until there is work. The
 * reader opens the terminal first, while the host starts its activity and the first frame is drawn.
 */
final class ConsoleDisplay implements Display, Listener, Runnable {
  private final Surroundings around;
  private final Callable<Tty> opener;
  private final Output output;
  private @Nullable Takeover terminal;
  private volatile boolean closed;
  private boolean suspending;

  ConsoleDisplay(Surroundings around, Callable<Tty> opener) {
    this.around = around;
    this.opener = opener;
    output = new Output(around);
  }

  /** Starts its threads, and returns it. */
  ConsoleDisplay start() {
    start(this, "terminal input");
    start(output, "terminal output");
    return this;
  }

  @Override
  public void show(Frame frame) {
    output.show(frame);
  }

  @Override
  public synchronized void close() {
    closed = true;
    output.stop();
    if (terminal != null) {
      terminal.close();
    }
  }

  @Override
  public void run() {
    try {
      Tty tty = open();
      read(tty, take(tty));
    } catch (IOException e) {
      // A terminal that has gone fails its read, and that is only the end of the input.
    } finally {
      if (!closed) {
        around.send(Input.Notice.CLOSED);
      }
    }
  }

  /** By now the host has its display, so a failure can only be told on the terminal itself. */
  private Tty open() throws IOException {
    try {
      return opener.call();
    } catch (Exception | LinkageError e) {
      String why = Chars.printable(String.valueOf(e.getMessage()), false);
      around
          .out()
          .write(
              ("cabinet: the terminal cannot be set up (" + why + "). Use --renderer=plain.\n")
                  .getBytes(UTF_8));
      throw new IOException(e);
    }
  }

  private Takeover take(Tty tty) throws IOException {
    Takeover taken = new Takeover(tty, output);
    synchronized (this) {
      terminal = taken;
      if (closed) {
        taken.close();
      }
    }
    taken.enter();
    return taken;
  }

  private void read(Tty tty, Takeover taken) throws IOException {
    Decoder decoder = new Decoder(this);
    byte[] bytes = new byte[4096];
    while (!closed) {
      int count = tty.read(bytes, decoder.patience());
      if (count < 0) {
        return;
      }
      if (count == 0) {
        decoder.giveUp();
      }
      for (int i = 0; i < count; i++) {
        decoder.accept(bytes[i] & 0xFF);
      }
      if (suspending) {
        suspending = false;
        decoder.releaseKeys();
        taken.suspend();
      }
    }
  }

  @Override
  public void input(Input input) {
    if (input instanceof Input.KeyDown down && down.key().equals("ctrl-z")) {
      suspending = true;
    } else {
      around.send(input);
    }
  }

  @Override
  public void mouse(Input.Gesture gesture, int col, int row) {
    Screen screen = output.screen();
    if (screen != null) {
      around.send(screen.pointer(gesture, col, row));
    }
  }

  private static void start(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }
}
