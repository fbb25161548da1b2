package cabinet.sokoban.reader;

/**
 * Follows one block of lines, to tell a run-length board that was wrapped in the middle of a row
 * from a heading such as "#2". Both can end in a digit, as no whole row does.
 */
final class WrappedRows {
  private static final String SYMBOLS = "#|()0123456789" + Board.FLOOR + Board.PIECES;

  /** Whether the block has shown a run length or a bar. */
  private boolean encoded;

  private String previous = "";

  /** Whether the cursor's line is a piece of a board, though it is not of a whole row's kind. */
  boolean isRow(Lines lines, LineKind kind, boolean afterKeeper) {
    String line = lines.line();
    boolean row = kind == LineKind.PROSE && isFragment(lines, afterKeeper);
    if (row || kind == LineKind.WALLED) {
      encoded |= line.indexOf('|') >= 0 || hasCountedWall(line);
      previous = line;
    }
    return row;
  }

  private boolean isFragment(Lines lines, boolean afterKeeper) {
    String line = lines.line();
    if (!isEncodable(line)) {
      return false;
    }
    boolean unfinished = encoded && !(afterKeeper && endsInBottomWall(previous));
    boolean walled = line.indexOf('#') >= 0;
    boolean plainlyEncoded = hasCountedWall(line) || (walled && line.indexOf('|') >= 0);
    return (unfinished || plainlyEncoded) && isEncodable(lines.peek());
  }

  private static boolean isEncodable(String line) {
    for (int i = 0; i < line.length(); i++) {
      if (SYMBOLS.indexOf(line.charAt(i)) < 0) {
        return false;
      }
    }
    return !line.isEmpty();
  }

  private static boolean hasCountedWall(String line) {
    for (int i = 1; i < line.length(); i++) {
      if (line.charAt(i) == '#' && RunLengths.isDigit(line.charAt(i - 1))) {
        return true;
      }
    }
    return false;
  }

  /** Whether the line's last row is several walls with nothing between them. */
  private static boolean endsInBottomWall(String line) {
    String row = line.substring(line.lastIndexOf('|', line.length() - 2) + 1);
    return (hasCountedWall(row) || row.contains("###"))
        && row.matches("[-_ \\t\\d]*+#[#\\d]*+(?<!\\d)[-_]*+\\|?");
  }
}
