package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.console.cells.Rect;
import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingInputStream;

/** A terminal behind JLine's {@link Terminal}. */
abstract class JLineTty implements Tty {
  /** Used in place of an untimed read, which would block JLine's shutdown hook. */
  private static final long LONG_WAIT = 3_600_000;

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
