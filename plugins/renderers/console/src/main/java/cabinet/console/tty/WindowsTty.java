package cabinet.console.tty;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;

/** A Windows console, which takes and gives characters whatever its code page is. */
final class WindowsTty extends JLineTty {
  private final NonBlockingReader reader;
  private final PrintWriter writer;

  WindowsTty(Terminal terminal) {
    super(terminal);
    reader = terminal.reader();
    writer = terminal.writer();
  }

  @Override
  public boolean isWindowsConsole() {
    return true;
  }

  @Override
  public void setRaw(boolean raw) throws IOException {
    super.setRaw(raw);
    terminal.trackMouse(raw ? Terminal.MouseTracking.Any : Terminal.MouseTracking.Off);
    terminal.trackFocus(raw);
  }

  /** JLine 4.6's byte stream cannot be used here: it returns a byte above 127 as a negative. */
  @Override
  public int read(byte[] bytes, int millis) throws IOException {
    int next = reader.read(millis > 0 ? millis : LONG_WAIT);
    if (next < 0) {
      return next == NonBlockingReader.READ_EXPIRED ? 0 : -1;
    }
    String text = String.valueOf((char) next);
    if (Character.isHighSurrogate((char) next)) {
      text += (char) reader.read(LONG_WAIT);
    }
    byte[] encoded = text.getBytes(UTF_8);
    System.arraycopy(encoded, 0, bytes, 0, encoded.length);
    return encoded.length;
  }

  @Override
  public void write(String text) throws IOException {
    writer.write(text);
    if (writer.checkError()) {
      throw new IOException("the console cannot be written");
    }
  }
}
