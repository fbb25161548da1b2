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
  static Level read(String text, int from, int to, Reading reading) {
    List<String> lines = new ArrayList<>();
    for (Lines cursor = new Lines(text, from, to); cursor.advance(); ) {
      if (lines.size() == MOST_WRITTEN) {
        throw Level.tooLarge();
      }
      lines.add(cursor.line());
    }
    if (reading == Reading.RELEASE_1_0) {
      return level(lines);
    }
    List<String> rows = Rulers.removedFrom(lines);
    try {
      return level(countsRejoined(rows));
    } catch (BadLevelException byLines) {
      return wrappedAnywhere(rows, byLines);
    }
  }

  /** A long line of rows and bars may have been wrapped, so that only the bars end rows. */
  private static Level wrappedAnywhere(List<String> lines, BadLevelException byLines) {
    String joined = String.join("", lines);
    if (lines.size() == 1 || joined.indexOf('|') < 0) {
      throw byLines;
    }
    try {
      return level(List.of(joined));
    } catch (BadLevelException byBars) {
      throw lines.stream().anyMatch(Board::endsInCount) ? byBars : byLines;
    }
  }

  /** A line break ends a row, unless a count is waiting for its symbol. */
  private static List<String> countsRejoined(List<String> lines) {
    List<String> whole = new ArrayList<>();
    StringBuilder row = new StringBuilder();
    for (String line : lines) {
      row.append(line);
      if (!endsInCount(line)) {
        whole.add(row.toString());
        row.setLength(0);
      }
    }
    whole.add(row.toString());
    return whole;
  }

  private static boolean endsInCount(String line) {
    return !line.isEmpty() && RunLengths.isDigit(line.charAt(line.length() - 1));
  }

  private static Level level(List<String> lines) {
    List<String> rows = new ArrayList<>();
    for (String line : lines) {
      String expanded = expand(line);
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
