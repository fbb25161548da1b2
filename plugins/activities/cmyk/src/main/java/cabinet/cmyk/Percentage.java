package cabinet.cmyk;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a percentage as people type it: {@code 80}, {@code 80 %} or {@code 80.0}. */
final class Percentage {
  static final int MOST = 100;

  private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d*)?%?");
  private static final Pattern WHOLE = Pattern.compile("\\+?0*(\\d{1,3})(\\.0*)?\\h*%?");

  private Percentage() {}

  /** Returns the value, if it is a whole number from 0 to 100. */
  static OptionalInt parse(String text) {
    Matcher whole = WHOLE.matcher(text.strip());
    int value = whole.matches() ? Integer.parseInt(whole.group(1)) : Integer.MAX_VALUE;
    return value <= MOST ? OptionalInt.of(value) : OptionalInt.empty();
  }

  /** Returns whether it is a number at all, even a fraction or one out of range. */
  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }
}
