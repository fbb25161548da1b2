package cabinet.sokoban.reader;

/** The shorthand of boards and solutions: {@code 4#} and {@code 2(3#-)} repeat what follows. */
final class RunLengths {
  static final int MOST_NESTING = 16;

  /** The expansion would pass the limit that it was given. */
  static final class TooLong extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
  }

  private RunLengths() {}

  static boolean isDigit(char symbol) {
    return symbol >= '0' && symbol <= '9';
  }

  /**
   * The text written out in full. Nothing is built past the limit.
   *
   * @throws IllegalArgumentException with the cause in words, if the shorthand is malformed
   */
  static String expand(String text, int limit) {
    StringBuilder out = new StringBuilder();
    int[] starts = new int[MOST_NESTING];
    long[] counts = new long[MOST_NESTING];
    int depth = 0;
    for (int i = 0; i < text.length(); i++) {
      int digits = i;
      long count = 0;
      for (; i < text.length() && isDigit(text.charAt(i)); i++) {
        count = Math.min(10 * count + text.charAt(i) - '0', limit + 1L);
      }
      if (i == digits) {
        count = 1;
      } else if (count == 0) {
        throw new IllegalArgumentException("a count is 0");
      } else if (i == text.length() || text.charAt(i) == ')') {
        throw new IllegalArgumentException("a count has nothing after it to repeat");
      }
      char symbol = text.charAt(i);
      if (symbol == '(') {
        if (depth == MOST_NESTING) {
          throw new IllegalArgumentException(
              "groups are nested deeper than the limit of " + MOST_NESTING);
        }
        starts[depth] = out.length();
        counts[depth++] = count;
      } else if (symbol == ')') {
        if (depth-- == 0) {
          throw new IllegalArgumentException("a ')' has no '('");
        }
        repeat(out, starts[depth], counts[depth], limit);
      } else {
        out.append(symbol);
        repeat(out, out.length() - 1, count, limit);
      }
    }
    if (depth > 0) {
      throw new IllegalArgumentException("a '(' has no ')'");
    }
    return out.toString();
  }

  private static void repeat(StringBuilder out, int start, long count, int limit) {
    if (start + count * (out.length() - start) > limit) {
      throw new TooLong();
    }
    if (count > 1) {
      out.append(out.substring(start).repeat((int) count - 1));
    }
  }
}
