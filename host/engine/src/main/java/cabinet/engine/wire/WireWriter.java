package cabinet.engine.wire;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds one message out of numbers and strings. {@link WireReader} reads it. */
public final class WireWriter {
  private static final int LONGEST_NUMBER = 10;

  private final Map<Column, WireWriter> columns;
  private byte[] bytes = new byte[64];
  private int size;

  public WireWriter() {
    this(Map.of());
  }

  /** Starts a message that leaves some kinds of value to other writers. */
  public WireWriter(Map<Column, WireWriter> columns) {
    this.columns = columns;
  }

  /** Returns the writer for a kind of value, which is this one unless it was given another. */
  public WireWriter column(Column column) {
    return columns.getOrDefault(column, this);
  }

  private void makeRoom(int more) {
    if (more > bytes.length - size) {
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(size, more), 2 * bytes.length));
    }
  }

  /** Writes a whole number in groups of seven bits, so that a small one takes one byte. */
  public WireWriter number(long value) {
    makeRoom(LONGEST_NUMBER);
    long rest = (value << 1) ^ (value >> 63);
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes[size++] = (byte) (rest | 0x80);
    }
    bytes[size++] = (byte) rest;
    return this;
  }

  /**
   * Writes a double exactly. Most are whole, and go as an even number, or are so many thousandths,
   * and go as an odd one. Any other is the number 1, the nearest thousandths, and the difference in
   * its bits from those, which is small for the rounding error of a sum.
   */
  public WireWriter decimal(double value) {
    int thousandths = (int) Math.rint(value * 1000);
    long error = Double.doubleToLongBits(value) - Double.doubleToLongBits(thousandths / 1000.0);
    if (error != 0) {
      return number(1).number(thousandths).number(error);
    }
    return number(thousandths % 1000 == 0 ? thousandths / 1000 * 2L : thousandths * 2L + 1);
  }

  public WireWriter flag(boolean value) {
    return number(value ? 1 : 0);
  }

  @SuppressWarnings("EnumOrdinal") // Both ends of the wire are the same build.
  public WireWriter constant(Enum<?> value) {
    return number(value.ordinal());
  }

  /** Writes a string by its chars, since UTF-8 would lose a lone surrogate. */
  public WireWriter text(String text) {
    number(text.length());
    for (int i = 0; i < text.length(); i++) {
      number(text.charAt(i) - WireReader.CHAR_BIAS);
    }
    return this;
  }

  public WireWriter optionalText(@Nullable String text) {
    return text == null ? flag(false) : flag(true).text(text);
  }

  public WireWriter texts(List<String> texts) {
    number(texts.size());
    for (String text : texts) {
      text(text);
    }
    return this;
  }

  public WireWriter textMap(Map<String, String> map) {
    number(map.size());
    for (Map.Entry<String, String> entry : map.entrySet()) {
      text(entry.getKey()).text(entry.getValue());
    }
    return this;
  }

  public WireWriter bytes(byte[] content) {
    return bytes(content, 0, content.length);
  }

  public WireWriter bytes(byte[] content, int from, int to) {
    number(to - from);
    makeRoom(to - from);
    System.arraycopy(content, from, bytes, size, to - from);
    size += to - from;
    return this;
  }

  public int size() {
    return size;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, size);
  }

  /**
   * Sends the message with its length in front.
   *
   * @throws IllegalStateException if it is past the limit, in which case nothing is sent
   */
  public void sendTo(OutputStream out) throws IOException {
    if (size > WireReader.LARGEST) {
      throw new IllegalStateException("its answer is larger than the limit of 64 MiB");
    }
    for (int shift = 24; shift >= 0; shift -= 8) {
      out.write(size >> shift);
    }
    out.write(bytes, 0, size);
    out.flush();
  }
}
