package cabinet.engine.facts;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The first place at which a value differs from the one that was wanted.
 *
 * @param path where, such as {@code board[1][2]}
 * @param what a few words on what is there and what should be
 */
public record Difference(String path, String what) {
  private static final int LONGEST_VALUE = 400;
  private static final int MOST_ROWS = 40;
  private static final int WIDEST_ROW = 80;

  /** Two programs that add in a different order get slightly different fractions. */
  private static final double ROUNDING = 1e-9;

  /**
   * Compares a fact with a value from a script, whose numbers are exact. Null means no difference.
   */
  static @Nullable Difference fromScript(
      String path, @Nullable Object wanted, @Nullable Object actual) {
    return find(path, wanted, actual, Difference::isExactly);
  }

  /** Compares the facts of two programs. Null means no difference but for rounding. */
  public static @Nullable Difference between(
      String path, @Nullable Object wanted, @Nullable Object actual) {
    return find(path, wanted, actual, Difference::isNearly);
  }

  private static boolean isExactly(Number wanted, Number actual) {
    return wanted instanceof BigDecimal exact
        && (actual instanceof Double value
            ? Double.isFinite(value) && exact.doubleValue() == value
            : exact.compareTo(BigDecimal.valueOf(actual.longValue())) == 0);
  }

  private static boolean isNearly(Number wanted, Number actual) {
    if (wanted instanceof Long && actual instanceof Long) {
      return wanted.longValue() == actual.longValue();
    }
    double goal = wanted.doubleValue();
    return Double.isFinite(goal)
        ? Math.abs(goal - actual.doubleValue()) <= ROUNDING * Math.max(1, Math.abs(goal))
        : Double.compare(goal, actual.doubleValue()) == 0;
  }

  private static @Nullable Difference find(
      String path,
      @Nullable Object wanted,
      @Nullable Object actual,
      BiPredicate<Number, Number> sameNumber) {
    if (wanted instanceof List<?> list && actual instanceof List<?> other) {
      for (int i = 0; i < Math.min(list.size(), other.size()); i++) {
        Difference inside = find(path + "[" + i + "]", list.get(i), other.get(i), sameNumber);
        if (inside != null) {
          return inside;
        }
      }
      return list.size() == other.size() ? null : ofLength(path, list, other);
    } else if (wanted instanceof Map<?, ?> map
        && actual instanceof Map<?, ?> other
        && map.keySet().equals(other.keySet())) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        Object key = entry.getKey();
        Difference inside = find(path + "." + key, entry.getValue(), other.get(key), sameNumber);
        if (inside != null) {
          return inside;
        }
      }
      return null;
    } else if ((wanted instanceof Number number && actual instanceof Number other)
        ? sameNumber.test(number, other)
        : Objects.equals(wanted, actual)) {
      return null;
    }
    return new Difference(
        path,
        "expected " + shown(wanted) + ", but it is " + shown(actual) + column(wanted, actual));
  }

  private static Difference ofLength(String path, List<?> wanted, List<?> actual) {
    int common = Math.min(wanted.size(), actual.size());
    String what =
        common == actual.size()
            ? "expected " + shown(wanted.get(common)) + ", but the list has ended"
            : "expected the list to end, but it goes on with " + shown(actual.get(common));
    return new Difference(path + "[" + common + "]", what);
  }

  /** A board is often a string for each row, so the column is worth finding. */
  static String column(@Nullable Object wanted, @Nullable Object actual) {
    if (!(wanted instanceof String text && actual instanceof String other)) {
      return "";
    }
    int[] mine = text.codePoints().toArray();
    int[] theirs = other.codePoints().toArray();
    int at = Arrays.mismatch(mine, theirs);
    if (mine.length != theirs.length || mine.length == 1) {
      return "";
    }
    return " (column %s has %s in place of %s)"
        .formatted(at, shown(Character.toString(theirs[at])), shown(Character.toString(mine[at])));
  }

  /** Returns a value as JSON that is short enough for a message. */
  static String shown(@Nullable Object value) {
    String json = Json.write(value);
    return json.length() > LONGEST_VALUE ? json.substring(0, LONGEST_VALUE) + "..." : json;
  }

  /** Returns two boards side by side, or nothing if the values are not boards of a modest size. */
  public static String sideBySide(@Nullable Object wanted, @Nullable Object actual) {
    List<String> left = rows("expected", wanted);
    List<String> right = rows("found", actual);
    if (left.isEmpty() || right.isEmpty()) {
      return "";
    }
    int leftWidth = left.stream().mapToInt(String::length).max().orElse(0);
    int rightWidth = right.stream().mapToInt(String::length).max().orElse(0);
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < Math.max(left.size(), right.size()); i++) {
      String mine = i < left.size() ? left.get(i) : "";
      String theirs = i < right.size() ? right.get(i) : "";
      String mark = i > 0 && !mine.equals(theirs) ? "<- row " + (i - 1) : "";
      lines.add(
          ("  " + padded(mine, leftWidth) + padded(theirs, rightWidth) + mark).stripTrailing());
    }
    return String.join("\n", lines);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length() + 3);
  }

  private static List<String> rows(String heading, @Nullable Object board) {
    if (!(board instanceof List<?> items) || items.size() < 2 || items.size() > MOST_ROWS) {
      return List.of();
    }
    List<String> rows = new ArrayList<>(List.of(heading));
    for (Object item : items) {
      String row = Json.write(item);
      if (!(item instanceof String || item instanceof List) || row.length() > WIDEST_ROW) {
        return List.of();
      }
      rows.add(row);
    }
    return rows;
  }

  @Override
  public String toString() {
    return path + ": " + what;
  }
}
