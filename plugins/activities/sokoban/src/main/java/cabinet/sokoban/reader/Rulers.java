package cabinet.sokoban.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes away the frame and the row numbers that a board has when it illustrates a solution. */
final class Rulers {
  /** Such as "+-----+", whose corners would be read as keepers. */
  private static final Pattern EDGE = Pattern.compile("\\s*+[-_]*+\\+[-_+ ]{2,}+");

  private static final Pattern NUMBER = Pattern.compile("\\s*+(\\d{1,3})(?: ?\\|| )");
  private static final int FEWEST_ROWS = 3;

  private Rulers() {}

  static List<String> removedFrom(List<String> lines) {
    int from = 0;
    int to = lines.size();
    while (from < to && EDGE.matcher(lines.get(from)).matches()) {
      from++;
    }
    while (from < to && EDGE.matcher(lines.get(to - 1)).matches()) {
      to--;
    }
    List<String> rows = lines.subList(from, to);
    if (rows.size() < FEWEST_ROWS) {
      return rows;
    } else if (rows.stream().allMatch(row -> row.stripLeading().startsWith("|"))) {
      return rows.stream().map(row -> row.substring(row.indexOf('|') + 1)).toList();
    }
    return withoutNumbers(rows);
  }

  /** Numbers that count up or down from row to row are not run lengths. */
  private static List<String> withoutNumbers(List<String> rows) {
    List<String> bare = new ArrayList<>();
    int first = 0;
    for (String row : rows) {
      Matcher label = NUMBER.matcher(row);
      if (!label.lookingAt()) {
        return rows;
      }
      int number = Integer.parseInt(label.group(1));
      first = bare.isEmpty() ? number : first;
      if (Math.abs(number - first) != bare.size()) {
        return rows;
      }
      bare.add(row.substring(label.end()));
    }
    return bare;
  }
}
