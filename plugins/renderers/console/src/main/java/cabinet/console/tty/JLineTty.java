package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.console.cells.Rect;
import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingInputStream;
import org.jline.utils.OSUtils;
import org.jline.utils.ShutdownHooks;

/** A terminal behind JLine's {@link Terminal}. */
abstract class JLineTty implements Tty {
  /** Used in place of an untimed read, during which JLine cannot close the terminal. */
  static final long LONG_WAIT = 3_600_000;

  final Terminal terminal;
  private final Attributes original;
  private final NonBlockingInputStream input;
  private final OutputStream output;

  JLineTty(Terminal terminal) {
    this.terminal = terminal;
    original = terminal.getAttributes();
    input = NonBlocking.nonBlocking(terminal.getName(), terminal.input());
    output = terminal.output();
  }

  /** Opens the process's own terminal, through native code or else through {@code stty}. */
  static Tty openSystem(boolean hasNativeLibrary) throws IOException {
    // The host closes the display as the process ends. JLine's hook would get there first, and
    // leave no way to turn off the modes that JLine does not know of.
    System.setProperty(ShutdownHooks.PROP_DISABLE_SHUTDOWN_HOOK, "true");
    Terminal terminal =
        TerminalBuilder.builder()
            .system(true)
            .classLoader(JLineTty.class.getClassLoader())
            .provider(hasNativeLibrary || OSUtils.IS_WINDOWS ? "jni" : "exec")
            .type(builtIn(OSUtils.IS_WINDOWS ? "windows-vtp" : "xterm"))
            .encoding(UTF_8)
            .stdinEncoding(UTF_8)
            .stdoutEncoding(UTF_8)
            .dumb(false)
            .nativeSignals(false)
            // Otherwise JLine sends the terminal five queries, and waits for the answers.
            .graphemeCluster(false)
            .build();
    return OSUtils.IS_WINDOWS ? new WindowsTty(terminal) : new UnixTty(terminal);
  }

  /**
   * Makes JLine use its own description of a terminal type, and returns the type. JLine would
   * otherwise start {@code infocmp} to look it up.
   */
  static String builtIn(String type) {
    InfoCmp.setLoadedInfoCmp(type, InfoCmp.getDefaultInfoCmp(type));
    return type;
  }

  @Override
  public void setRaw(boolean raw) throws IOException {
    try {
      if (raw) {
        terminal.enterRawMode();
      } else {
        terminal.setAttributes(original);
      }
    } catch (IllegalStateException e) {
      throw new IOException("the terminal is closed", e);
    }
  }

  @Override
  public Rect size() {
    try {
      Size size = terminal.getSize();
      return new Rect(0, 0, size.getColumns(), size.getRows());
    } catch (IllegalStateException closed) {
      return Rect.NONE;
    }
  }

  @Override
  public int read(byte[] bytes, int millis) throws IOException {
    int next = input.read(millis > 0 ? millis : LONG_WAIT);
    if (next < 0) {
      return next == NonBlockingInputStream.READ_EXPIRED ? 0 : -1;
    }
    bytes[0] = (byte) next;
    return 1;
  }

  @Override
  public void write(String text) throws IOException {
    output.write(text.getBytes(UTF_8));
    output.flush();
  }

  @Override
  public void onResize(Runnable handler) {
    terminal.handle(Terminal.Signal.WINCH, signal -> handler.run());
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
