package cabinet.sokoban.reader;

import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Level;
import java.util.ArrayList;
import java.util.List;

/** Turns a board's lines, in any of the ways that people write them, into a level. */
final class Board {
  static final String FLOOR = " \t-_";
  static final String PIECES = "@+$*.pPbB";

  private static final String WRITTEN = "#@+$*. -_pPbB\u00a0";
  private static final String MEANT = "#@+$*.   @+$* ";
  private static final int TAB = 8;

  /** Margins may make a board's text larger than its level, but not without end. */
  private static final int MOST_WRITTEN = 5 * Level.MAX_SIDE;

  private Board() {}

  /**
   * The level that the lines show.
   *
   * @throws BadLevelException if there is none
   */
  static Level read(String text, int from, int to) {
    List<String> rows = new ArrayList<>();
    for (Lines lines = new Lines(text, from, to); lines.advance(); ) {
      String expanded = expand(lines.line());
      int start = 0;
      do {
        int bar = expanded.indexOf('|', start);
        int end = bar < 0 ? expanded.length() : bar;
        rows.add(plain(expanded.substring(start, end), rows.size() + 1));
        start = end + 1;
      } while (start < expanded.length());
    }
    while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    int margin =
        rows.stream().filter(row -> !row.isEmpty()).mapToInt(Board::indent).min().orElse(0);
    return Level.of(
        rows.stream()
            .dropWhile(String::isEmpty)
            .map(row -> row.isEmpty() ? row : row.substring(margin))
            .toList());
  }

  private static String expand(String line) {
    try {
      return RunLengths.expand(line, MOST_WRITTEN * Level.MAX_SIDE);
    } catch (RunLengths.TooLong e) {
      throw Level.tooLarge();
    } catch (IllegalArgumentException e) {
      throw new BadLevelException("in its run lengths, " + e.getMessage());
    }
  }

  private static String plain(String row, int number) {
    if (number > MOST_WRITTEN || row.length() > MOST_WRITTEN) {
      throw Level.tooLarge();
    }
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < row.length(); i++) {
      int known = WRITTEN.indexOf(row.charAt(i));
      if (known >= 0) {
        plain.append(MEANT.charAt(known));
      } else if (row.charAt(i) == '\t') {
        plain.append(" ".repeat(TAB - plain.length() % TAB));
      } else {
        String symbol = Character.toString(row.codePointAt(i));
        throw new BadLevelException(
            "its row " + number + " has '" + symbol + "', which is not one of #@+$*. or floor");
      }
    }
    return plain.toString().stripTrailing();
  }

  private static int indent(String row) {
    return row.length() - row.stripLeading().length();
  }
}
