package cabinet.pixelart.picture;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** The characters that stand for colours. A code is one Unicode code point. */
public final class Codes {
  private static final String FIRST =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

  private Codes() {}

  /** Returns whether a character is visible, and so can be a code. */
  public static boolean isVisible(int character) {
    int type = Character.getType(character);
    return !Character.isSpaceChar(character)
        && type != Character.CONTROL
        && type != Character.FORMAT
        && type != Character.SURROGATE;
  }

  /** Returns the code that the text is, if it is exactly one. */
  public static OptionalInt parse(String text) {
    boolean one = text.codePointCount(0, text.length()) == 1 && isVisible(text.codePointAt(0));
    return one ? OptionalInt.of(text.codePointAt(0)) : OptionalInt.empty();
  }

  /** Returns the codes for colours that come without any, in order. */
  public static IntStream generated() {
    return IntStream.concat(FIRST.chars(), IntStream.range(0xC0, 0xD800).filter(Codes::isLetter));
  }

  /** Returns a character as a message shows it. */
  public static String quoted(int character) {
    if (character == '\t') {
      return "a tab";
    }
    return isVisible(character)
        ? "'" + Character.toString(character) + "'"
        : String.format(Locale.ROOT, "U+%04X", character);
  }

  /** Leaves out the letters that came after Java 17, so that every Java gives the same codes. */
  private static boolean isLetter(int c) {
    boolean newer =
        (c >= 0x870 && c <= 0x88F)
            || "\u08B5\u08C8\u08C9\u0C5C\u0C5D\u0CDC\u0CDD\u170D\u171F".indexOf(c) >= 0;
    return Character.isLetter(c) && !newer;
  }
}
