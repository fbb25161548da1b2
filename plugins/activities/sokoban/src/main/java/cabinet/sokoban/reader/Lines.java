package cabinet.sokoban.reader;

/** A cursor over part of a text file. It drops mail quoting, and steps over comment blocks. */
final class Lines {
  private final String text;
  private final int limit;
  private int start;
  private int next;
  private String line = "";
  private boolean commentBlock;

  Lines(String text, int from, int to) {
    this.text = text;
    limit = to;
    next = from;
  }

  /** Moves to the next line; false at the end. A comment block reads as its first line. */
  boolean advance() {
    if (!step()) {
      return false;
    }
    commentBlock = false;
    if (hasKey(line, "comment:")) {
      // It opens a block only if an end comes before any other comment.
      Lines ahead = new Lines(text, next, limit);
      while (ahead.step() && !hasKey(ahead.line, "comment:")) {
        if (hasKey(ahead.line, "comment-end") || hasKey(ahead.line, "comment_end")) {
          next = ahead.next;
          commentBlock = true;
          break;
        }
      }
    }
    return true;
  }

  private boolean step() {
    if (next >= limit) {
      return false;
    }
    start = next;
    int end = start;
    int unquoted = start;
    boolean margin = true;
    for (; end < limit && text.charAt(end) != '\n' && text.charAt(end) != '\r'; end++) {
      char symbol = text.charAt(end);
      margin &= symbol == '>' || symbol == ' ' || symbol == '\t';
      unquoted = margin && symbol == '>' ? end + 1 : unquoted;
    }
    next = Math.min(limit, end + (text.startsWith("\r\n", end) ? 2 : 1));
    // Web pages give no-break spaces; joined files leave a byte order mark inside; old ones have
    // form feeds and a Ctrl-Z.
    line = text.substring(unquoted, end).replace('\u00a0', ' ').replace("\ufeff", "");
    line = withoutRemark(line.replace("\f", "").replace("\032", "")).stripTrailing();
    return true;
  }

  /** A row of a board may end in a remark. */
  private static String withoutRemark(String line) {
    String row = line.substring(0, Math.max(0, line.indexOf(';'))).stripTrailing();
    return row.endsWith("#") && LineKind.of(row) == LineKind.WALLED ? row : line;
  }

  /** Whether a line begins with a word, in any case and after any indentation. */
  static boolean hasKey(String line, String key) {
    return line.stripLeading().regionMatches(true, 0, key, 0, key.length());
  }

  /** The line, with no trailing spaces. */
  String line() {
    return line;
  }

  /** Whether the line stands for a whole comment block. */
  boolean isCommentBlock() {
    return commentBlock;
  }

  /** The line after this one, which is empty at the end. */
  String peek() {
    Lines ahead = new Lines(text, next, limit);
    ahead.step();
    return ahead.line;
  }

  /** Where the line starts in the text. */
  int start() {
    return start;
  }

  /** Where the line after it starts. */
  int end() {
    return next;
  }

  /** The number, from 1, of the line that starts at a place in a text. */
  static int numberAt(String text, int place) {
    return (int) text.substring(0, place).lines().count() + 1;
  }
}
