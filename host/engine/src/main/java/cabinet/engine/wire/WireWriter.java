package cabinet.engine.wire;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds one message out of numbers and strings. {@link WireReader} reads it. */
public final class WireWriter {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  /** Writes a whole number in groups of seven bits, so that a small one takes one byte. */
  public WireWriter number(long value) {
    long rest = (value << 1) ^ (value >> 63);
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      bytes.write((int) (rest & 0x7F) | 0x80);
    }
    bytes.write((int) rest);
    return this;
  }

  /** Writes a double exactly. Round ones end in zero bits, so reversed they are small numbers. */
  public WireWriter decimal(double value) {
    return number(Long.reverse(Double.doubleToLongBits(value)));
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
    number(content.length);
    bytes.write(content, 0, content.length);
    return this;
  }

  public int size() {
    return bytes.size();
  }

  public byte[] toBytes() {
    return bytes.toByteArray();
  }

  /**
   * Sends the message with its length in front.
   *
   * @throws IllegalStateException if it is past the limit, in which case nothing is sent
   */
  public void sendTo(OutputStream out) throws IOException {
    int size = bytes.size();
    if (size > WireReader.LARGEST) {
      throw new IllegalStateException("its answer is larger than the limit of 64 MiB");
    }
    for (int shift = 24; shift >= 0; shift -= 8) {
      out.write(size >> shift);
    }
    bytes.writeTo(out);
    out.flush();
  }
}
