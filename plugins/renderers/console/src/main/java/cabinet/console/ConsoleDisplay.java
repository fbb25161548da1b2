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
  private final Thread reading = new Thread(this, "terminal input");
  private final Thread drawing;

  // These fields are used only by the input thread.
  private Tty.@Nullable Jobs jobs;
  private boolean suspending;

  ConsoleDisplay(Surroundings around, Callable<Tty> opener) {
    this.around = around;
    this.opener = opener;
    output = new DrawLoop(around);
    drawing = new Thread(output, "terminal output");
  }

  /** Starts the input and drawing threads, and returns this display. */
  ConsoleDisplay start() {
    reading.setDaemon(true);
    reading.start();
    drawing.setDaemon(true);
    drawing.start();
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
      // Either may be waiting for a client that does not read.
      drawing.interrupt();
      reading.interrupt();
    }
  }

  @Override
  public void run() {
    try {
      Tty tty = open();
      jobs = tty.jobs().orElse(null);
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
      String message =
          "cabinet: the terminal cannot be set up (" + why + "). Use --renderer=plain.\n";
      around.out().write(message.getBytes(UTF_8));
      around.out().flush();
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
    Decoder decoder = new Decoder(this, tty.isWindowsConsole());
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
      if (suspending && jobs != null) {
        suspending = false;
        decoder.releaseKeys();
        modes.suspend(jobs);
      }
    }
  }

  @Override
  public void input(Input input) {
    if (jobs != null && input instanceof Input.KeyDown down && down.key().equals("ctrl-z")) {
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
}
