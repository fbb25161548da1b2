package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.console.cells.Rect;
import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;

/**
 * A terminal through JLine's {@code Terminal}, for Windows and wherever {@link PosixTty} cannot be
 * used.
 */
final class PortableTty implements Tty, Tty.Jobs {
  /** Used in place of an untimed read, which would block JLine's shutdown hook. */
  private static final long LONG_WAIT = 3_600_000;

  private final Terminal terminal;
  private final Attributes original;
  private final JobControl jobs = new JobControl();
  private final boolean windows = System.getProperty("os.name", "").startsWith("Windows");

  private PortableTty(Terminal terminal) {
    this.terminal = terminal;
    original = terminal.getAttributes();
  }

  static Tty open() throws IOException {
    // JLine finds its providers through this loader.
    Thread.currentThread().setContextClassLoader(PortableTty.class.getClassLoader());
    boolean windows = System.getProperty("os.name", "").startsWith("Windows");
    return new PortableTty(
        TerminalBuilder.builder()
            .system(true)
            .providers(windows ? "jni" : "exec")
            .type(windows ? "windows-vtp" : "xterm")
            .encoding(UTF_8)
            .dumb(false)
            .nativeSignals(false)
            // Otherwise JLine sends the terminal five queries, and waits for the answers.
            .graphemeCluster(false)
            .build());
  }

  @Override
  public void setRaw(boolean raw) {
    if (raw) {
      terminal.enterRawMode();
    } else {
      terminal.setAttributes(original);
    }
    if (windows) {
      // On Windows, JLine synthesises mouse and focus reports from the console's events.
      terminal.trackMouse(raw ? Terminal.MouseTracking.Any : Terminal.MouseTracking.Off);
      terminal.trackFocus(raw);
    }
  }

  @Override
  public Rect size() {
    Size size = terminal.getSize();
    return new Rect(0, 0, size.getColumns(), size.getRows());
  }

  @Override
  public int read(byte[] bytes, int millis) throws IOException {
    int next = terminal.reader().read(millis > 0 ? millis : LONG_WAIT);
    if (next < 0) {
      return next == NonBlockingReader.READ_EXPIRED ? 0 : -1;
    }
    String text = String.valueOf((char) next);
    if (Character.isHighSurrogate((char) next)) {
      text += (char) terminal.reader().read(LONG_WAIT);
    }
    byte[] encoded = text.getBytes(UTF_8);
    System.arraycopy(encoded, 0, bytes, 0, encoded.length);
    return encoded.length;
  }

  @Override
  public void write(String text) {
    terminal.writer().write(text);
    terminal.flush();
  }

  @Override
  public void onResize(Runnable handler) {
    onSignal("WINCH", handler);
  }

  @Override
  public Optional<Jobs> jobs() {
    return windows ? Optional.empty() : Optional.of(this);
  }

  @Override
  public void onSignal(String name, Runnable handler) {
    if (windows) {
      terminal.handle(Terminal.Signal.valueOf(name), signal -> handler.run());
    } else {
      jobs.onSignal(name, handler);
    }
  }

  @Override
  public void stopProcess() throws IOException {
    if (!windows) {
      jobs.stopProcess();
    }
  }

  @Override
  public void close() throws IOException {
    jobs.close();
    terminal.close();
  }
}
