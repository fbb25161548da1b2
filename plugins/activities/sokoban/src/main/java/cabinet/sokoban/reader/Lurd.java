package cabinet.sokoban.reader;

import cabinet.sokoban.rules.Step;

/** Steps written as the letters l, u, r and d, with any run lengths, groups and spaces. */
public final class Lurd {
  public static final int MOST_STEPS = 10_000_000;

  private Lurd() {}

  /**
   * One letter for each step.
   *
   * @throws IllegalArgumentException with the cause in words, if it is not LURD
   */
  public static String steps(String text) {
    StringBuilder compact = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (Step.of(symbol) != null || RunLengths.isDigit(symbol) || symbol == '(' || symbol == ')') {
        compact.append(symbol);
      } else if (!Character.isWhitespace(symbol) && !Character.isSpaceChar(symbol)) {
        throw new IllegalArgumentException(
            "'" + Character.toString(text.codePointAt(i)) + "' is not one of l, u, r and d");
      }
    }
    try {
      return RunLengths.expand(compact.toString(), MOST_STEPS);
    } catch (RunLengths.TooLong e) {
      throw new IllegalArgumentException("it is longer than the limit of 10 million steps", e);
    }
  }
}
