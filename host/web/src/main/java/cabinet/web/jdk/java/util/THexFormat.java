package cabinet.web.jdk.java.util;

/** Stands in for {@code HexFormat}, without delimiters, prefixes or suffixes. */
public final class THexFormat {
  private final String digits;

  private THexFormat(String digits) {
    this.digits = digits;
  }

  public static THexFormat of() {
    return new THexFormat("0123456789abcdef");
  }

  public THexFormat withUpperCase() {
    return new THexFormat("0123456789ABCDEF");
  }

  public THexFormat withLowerCase() {
    return of();
  }

  public static boolean isHexDigit(int c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
  }

  public static int fromHexDigit(int c) {
    if (!isHexDigit(c)) {
      throw new NumberFormatException("not a hexadecimal digit: \"" + (char) c + "\" = " + c);
    }
    return c <= '9' ? c - '0' : (c | 0x20) - 'a' + 10;
  }

  public static int fromHexDigits(CharSequence text) {
    return (int) value(text, 8);
  }

  public static int fromHexDigits(CharSequence text, int from, int to) {
    return fromHexDigits(text.subSequence(from, to));
  }

  public static long fromHexDigitsToLong(CharSequence text) {
    return value(text, 16);
  }

  private static long value(CharSequence text, int mostDigits) {
    if (text.length() > mostDigits) {
      throw new IllegalArgumentException("more than " + mostDigits + " digits: " + text);
    }
    long value = 0;
    for (int i = 0; i < text.length(); i++) {
      value = value << 4 | fromHexDigit(text.charAt(i));
    }
    return value;
  }

  public String toHexDigits(byte value) {
    return toHexDigits(value, 2);
  }

  public String toHexDigits(char value) {
    return toHexDigits(value, 4);
  }

  public String toHexDigits(short value) {
    return toHexDigits(value, 4);
  }

  public String toHexDigits(int value) {
    return toHexDigits(value, 8);
  }

  public String toHexDigits(long value) {
    return toHexDigits(value, 16);
  }

  public String toHexDigits(long value, int count) {
    StringBuilder text = new StringBuilder();
    for (int place = count - 1; place >= 0; place--) {
      text.append(digits.charAt((int) (value >>> (4 * place)) & 0xF));
    }
    return text.toString();
  }

  public String formatHex(byte[] bytes) {
    return formatHex(bytes, 0, bytes.length);
  }

  public String formatHex(byte[] bytes, int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < to; i++) {
      text.append(toHexDigits(bytes[i]));
    }
    return text.toString();
  }

  public byte[] parseHex(CharSequence text) {
    if (text.length() % 2 != 0) {
      throw new IllegalArgumentException("an odd number of digits: " + text.length());
    }
    byte[] bytes = new byte[text.length() / 2];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) fromHexDigits(text, 2 * i, 2 * i + 2);
    }
    return bytes;
  }
}
