package cabinet.tools.course;

import cabinet.api.BadInput;
import cabinet.engine.text.PlainText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The column of a roster that takes the marks.
 *
 * @param outOf the most points as the roster writes them, or nothing if it does not say
 */
record GradeColumn(int index, String heading, String outOf) {
  /**
   * Canvas ends an assignment's heading with its number in brackets, and Blackboard after a bar.
   */
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s).*(\\(\\d+\\)|\\|\\d+)");

  private static final Pattern DECIMAL = Pattern.compile("\\d+[.,]\\d+");
  private static final Pattern PERSONAL =
      Pattern.compile(
          "(?i)|student( id)?|(sis .*|integration )?id|identifier|section|root account|last access"
              + "|(user|first |last |full )?name|availability|status|e-?mail.*|child course id");

  /**
   * Finds the column that was asked for; or Moodle's grade; or the only assignment, or else the
   * only one that has no marks yet.
   *
   * @throws BadInput if there is none, or several
   */
  static GradeColumn find(
      String file, List<String> headings, List<List<String>> rows, String asked, boolean moodle) {
    List<String> possible =
        rows.stream()
            .filter(row -> cell(row, 0).equals("Points Possible"))
            .findFirst()
            .orElse(List.of());
    List<List<String>> students =
        rows.stream().filter(row -> !row.equals(possible) && !cell(row, 0).isEmpty()).toList();
    int maximum = moodle ? moodleMaximum(headings.size(), students) : -1;
    List<Integer> found = IntStream.range(0, headings.size()).boxed().toList();
    if (!asked.isEmpty()) {
      String part = asked.toLowerCase(Locale.ROOT);
      found =
          found.stream()
              .filter(it -> headings.get(it).toLowerCase(Locale.ROOT).contains(part))
              .toList();
      found = narrowed(found, it -> headings.get(it).equalsIgnoreCase(asked));
    } else if (headings.contains("Grade") || maximum > 0) {
      found = List.of(headings.contains("Grade") ? headings.indexOf("Grade") : maximum - 1);
    } else {
      found =
          found.stream()
              .filter(it -> !PERSONAL.matcher(headings.get(it)).matches())
              .filter(it -> !cell(possible, it).equals("(read only)"))
              .toList();
      found = narrowed(found, it -> ASSIGNMENT.matcher(headings.get(it)).matches());
      found = narrowed(found, it -> students.stream().allMatch(row -> cell(row, it).isEmpty()));
    }
    if (found.size() != 1) {
      List<String> choices =
          found.isEmpty() ? headings : found.stream().map(headings::get).toList();
      throw new BadInput(
          file
              + (found.isEmpty() ? " has no column" : " has several columns")
              + (asked.isEmpty() ? " for the marks" : " called '" + asked + "'")
              + ". Name one with --column: "
              + String.join(", ", choices));
    }
    int index = found.get(0);
    String outOf = maximum > 0 ? cell(students.get(0), maximum) : cell(possible, index);
    return new GradeColumn(index, headings.get(index), outOf);
  }

  /**
   * Moodle's headings are translated, but the maximum follows the grade, and is the same for all.
   */
  private static int moodleMaximum(int width, List<List<String>> rows) {
    return IntStream.range(0, width)
        .filter(it -> DECIMAL.matcher(cell(rows.get(0), it)).matches())
        .filter(it -> rows.stream().map(row -> cell(row, it)).distinct().count() == 1)
        .max()
        .orElse(-1);
  }

  private static List<Integer> narrowed(List<Integer> columns, Predicate<Integer> better) {
    List<Integer> kept = columns.stream().filter(better).toList();
    return kept.isEmpty() ? columns : kept;
  }

  /** Returns the place of the first of some names that is among the headings, or -1. */
  static int indexOf(List<String> headings, List<String> names) {
    return names.stream()
        .flatMap(name -> headings.stream().filter(name::equalsIgnoreCase))
        .findFirst()
        .map(headings::indexOf)
        .orElse(-1);
  }

  static String cell(List<String> row, int index) {
    return index >= 0 && index < row.size() ? row.get(index) : "";
  }

  /** Returns a mark with the decimal sign that the roster uses. */
  String format(double score) {
    return Points.text(score).replace('.', outOf.contains(",") ? ',' : '.');
  }

  /** Says where the marks went, and whether the roster has the work out of some other number. */
  String describe(Path gradebook, double points) {
    boolean differs =
        outOf.matches("\\d+([.,]\\d+)?")
            && !format(Double.parseDouble(outOf.replace(',', '.'))).equals(format(points));
    String where = gradebook + " has the marks under '" + PlainText.oneLine(heading) + "'.";
    return differs
        ? where
            + " They are out of "
            + Points.text(points)
            + ", though the roster says "
            + outOf
            + "."
        : where;
  }
}
