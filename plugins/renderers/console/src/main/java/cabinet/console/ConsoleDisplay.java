package cabinet.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Surroundings;
import cabinet.console.cells.CellText;
import cabinet.console.input.Decoder;
import cabinet.console.input.Listener;
import cabinet.console.screen.PaintedFrame;
import cabinet.console.screen.PointerTracker;
import cabinet.console.tty.TerminalModes;
import cabinet.console.tty.Tty;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * A display in a terminal. One thread draws and another reads input, and both block while idle. The
 * input thread opens the terminal, which overlaps with the host starting its activity and with
 * drawing the first frame.
 */
final class ConsoleDisplay implements Display, Listener, Runnable {
  private final Surroundings around;
  private final Callable<Tty> opener;
  private final DrawLoop output;
  private final PointerTracker tracker = new PointerTracker();
  private @Nullable TerminalModes terminal;
  private volatile boolean closed;
  private boolean suspending;

  ConsoleDisplay(Surroundings around, Callable<Tty> opener) {
    this.around = around;
    this.opener = opener;
    output = new DrawLoop(around);
  }

  /** Starts the input and drawing threads, and returns this display. */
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
      read(tty, enterModes(tty));
    } catch (IOException e) {
      // Reading from a closed terminal throws, which is treated as the end of the input.
    } finally {
      if (!closed) {
        around.send(Input.Notice.CLOSED);
      }
    }
  }

  /**
   * Opens the terminal. {@code Renderer.open} has already returned and cannot throw, so a failure
   * is printed on the terminal itself.
   */
  private Tty open() throws IOException {
    try {
      return opener.call();
    } catch (Exception | LinkageError e) {
      String why = CellText.printable(String.valueOf(e.getMessage()), false);
      around
          .out()
          .write(
              ("cabinet: the terminal cannot be set up (" + why + "). Use --renderer=plain.\n")
                  .getBytes(UTF_8));
      throw new IOException(e);
    }
  }

  private TerminalModes enterModes(Tty tty) throws IOException {
    TerminalModes modes = new TerminalModes(tty, output);
    synchronized (this) {
      terminal = modes;
      if (closed) {
        modes.close();
      }
    }
    modes.enter();
    return modes;
  }

  private void read(Tty tty, TerminalModes modes) throws IOException {
    Decoder decoder = new Decoder(this);
    byte[] bytes = new byte[4096];
    while (!closed) {
      int count = tty.read(bytes, decoder.timeoutMillis());
      if (count < 0) {
        return;
      }
      if (count == 0) {
        decoder.timeOut();
      }
      for (int i = 0; i < count; i++) {
        decoder.accept(bytes[i] & 0xFF);
      }
      if (suspending) {
        suspending = false;
        decoder.releaseKeys();
        modes.suspend();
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
    PaintedFrame screen = output.screen();
    if (screen != null) {
      around.send(tracker.pointer(screen, gesture, col, row));
    }
  }

  private static void start(Runnable work, String name) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }
}
