package cabinet.tools.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;

/** Keeps the start of what is written to it, and drops the rest. */
final class BoundedOutput extends ByteArrayOutputStream {
  private static final int MOST_BYTES = 4000;

  @Override
  public synchronized void write(int b) {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    super.write(bytes, offset, Math.min(length, MOST_BYTES - size()));
  }

  synchronized String text() {
    return toString(UTF_8).stripTrailing() + (size() == MOST_BYTES ? "\n..." : "");
  }
}
