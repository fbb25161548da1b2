package cabinet.engine.wire;

import cabinet.engine.run.Memory;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one message that a {@link WireWriter} built, or that claims to be one. */
public final class WireReader {
  static final int LARGEST = 64 << 20;

  /** Shifts ASCII into the range of signed numbers that take one byte. */
  static final int CHAR_BIAS = 64;

  /** An item of one byte can become an object of a hundred, so items have a limit of their own. */
  private static final int MOST_ITEMS = 1_500_000;

  private final byte[] bytes;
  private final Map<Column, WireReader> columns;
  private int at;
  private long items;

  public WireReader(byte[] bytes) {
    this(bytes, Map.of());
  }

  /** Starts on a message in which some kinds of value were left to other writers. */
  public WireReader(byte[] bytes, Map<Column, WireReader> columns) {
    this.bytes = bytes;
    this.columns = columns;
  }

  /** Returns the reader for a kind of value, which is this one unless it was given another. */
  public WireReader column(Column column) {
    return columns.getOrDefault(column, this);
  }

  public boolean isAtEnd() {
    return at == bytes.length;
  }

  /**
   * Receives the next message.
   *
   * @throws EOFException if the stream ends first
   */
  public static WireReader receive(InputStream in) throws IOException {
    int size = new DataInputStream(in).readInt();
    if (size < 0 || size > LARGEST) {
      throw malformed("a message of " + size + " bytes");
    }
    byte[] message = in.readNBytes(size);
    if (message.length < size) {
      throw new EOFException();
    }
    return new WireReader(message);
  }

  public static IOException malformed(String what) {
    return new StreamCorruptedException(what);
  }

  public long number() throws IOException {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE && at < bytes.length; shift += 7) {
      int next = bytes[at++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return (value >>> 1) ^ -(value & 1);
      }
    }
    throw malformed("a number that does not end");
  }

  public long number(long min, long max) throws IOException {
    long value = number();
    if (value < min || value > max) {
      throw malformed("the number " + value + ", which is out of range");
    }
    return value;
  }

  public int integer() throws IOException {
    return (int) number(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /** Reads how many items follow. Each takes at least a byte, which bounds the number. */
  public int count() throws IOException {
    int count = length();
    spend(count);
    return count;
  }

  private int length() throws IOException {
    long length = number(0, LARGEST);
    if (length > bytes.length - at) {
      throw malformed("a message that is cut short");
    }
    return (int) length;
  }

  /** Counts items against the message's limit, such as those that it only refers to. */
  void spend(long count) throws IOException {
    items += count;
    if (items > MOST_ITEMS) {
      throw malformed("more than 1.5 million items in one answer");
    }
  }

  public double decimal() throws IOException {
    long form = number();
    if (form == 1) {
      return Double.longBitsToDouble(Double.doubleToLongBits(integer() / 1000.0) + number());
    }
    double count = (double) (form >> 1);
    return (form & 1) == 0 ? count : count / 1000;
  }

  public boolean flag() throws IOException {
    return number(0, 1) == 1;
  }

  /** Reads one of an enum's {@code values()}. */
  public <T> T constant(T[] all) throws IOException {
    return all[(int) number(0, all.length - 1)];
  }

  public String text() throws IOException {
    char[] chars = new char[length()];
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) (number() + CHAR_BIAS);
    }
    return new String(chars);
  }

  public @Nullable String optionalText() throws IOException {
    return flag() ? text() : null;
  }

  public List<String> texts() throws IOException {
    List<String> texts = new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      texts.add(text());
    }
    return texts;
  }

  public Map<String, String> textMap() throws IOException {
    Map<String, String> map = new LinkedHashMap<>();
    for (int left = count(); left > 0; left--) {
      map.put(text(), text());
    }
    return map;
  }

  /** Reads a memory that was written as the map of its values. */
  Memory memory() throws IOException {
    try {
      return Memory.of(textMap());
    } catch (IllegalArgumentException e) {
      throw malformed("a memory in which " + e.getMessage());
    }
  }

  public byte[] bytes() throws IOException {
    int length = length();
    at += length;
    return Arrays.copyOfRange(bytes, at - length, at);
  }
}
