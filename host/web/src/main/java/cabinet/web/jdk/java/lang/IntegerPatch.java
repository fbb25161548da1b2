package cabinet.web.jdk.java.lang;

/** Unsigned parsing. */
public final class IntegerPatch {
  private IntegerPatch() {}

  public static int parseUnsignedInt(String text) {
    return parseUnsignedInt(text, 10);
  }

  public static int parseUnsignedInt(String text, int radix) {
    long value = Long.parseLong(text, radix);
    if (text.startsWith("-") || value >>> Integer.SIZE != 0) {
      throw new NumberFormatException("For input string: \"" + text + "\"");
    }
    return (int) value;
  }
}
