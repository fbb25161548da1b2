package cabinet.tools.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** The start of what an activity printed. The rest is dropped. */
final class PrintedOutput extends OutputStream {
  private static final int MOST_BYTES = 4000;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private boolean overflowed;

  @Override
  public void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int room = MOST_BYTES - kept.size();
    kept.write(bytes, offset, Math.min(room, length));
    overflowed |= length > room;
  }

  synchronized String text() {
    return kept.toString(UTF_8).stripTrailing() + (overflowed ? "\n..." : "");
  }
}
