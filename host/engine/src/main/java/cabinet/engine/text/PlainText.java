package cabinet.engine.text;

/** Keeps control characters out of text that goes to a terminal or into one line of a file. */
public final class PlainText {
  private PlainText() {}

  /** Returns false for control characters, line separators and lone surrogates. */
  public static boolean isPlain(int c) {
    return !Character.isISOControl(c) && c != 0x2028 && c != 0x2029 && (c < 0xD800 || c > 0xDFFF);
  }

  /** Returns text with a space for each character that is not {@linkplain #isPlain plain}. */
  public static String oneLine(String text) {
    char[] cleaned = null;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      if (!isPlain(text.codePointAt(i))) {
        cleaned = cleaned == null ? text.toCharArray() : cleaned;
        cleaned[i] = ' ';
      }
    }
    return cleaned == null ? text : new String(cleaned);
  }
}
