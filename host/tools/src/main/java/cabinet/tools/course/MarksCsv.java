package cabinet.tools.course;

import cabinet.engine.text.PlainText;
import cabinet.tools.marking.TestCase;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code marks.csv}: a row for each student, and a column for each test. */
final class MarksCsv {
  private static final List<String> HEADINGS =
      List.of("student", "id", "late", "status", "score", "max", "note");
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");

  private MarksCsv() {}

  /** Returns the file. Only work that was marked has a score, so that no zero is ever implied. */
  static byte[] of(List<TestCase> tests, List<Mark> marks) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    double points = tests.stream().mapToDouble(TestCase::points).sum();
    try (CsvWriter csv = CsvWriter.builder().build(out, StandardCharsets.UTF_8)) {
      write(csv, HEADINGS, tests.stream().map(TestCase::id));
      for (Mark mark : marks) {
        List<String> start =
            List.of(
                mark.student().name(),
                mark.student().id(),
                mark.student().late() ? "yes" : "",
                mark.status().word(),
                mark.isMarked() ? Points.text(mark.score()) : "",
                Points.text(mark.isMarked() ? mark.max() : points),
                mark.summary());
        write(csv, start, tests.stream().map(test -> scoreOf(mark, test)));
      }
    }
    return out.toByteArray();
  }

  private static String scoreOf(Mark mark, TestCase test) {
    return mark.resultOf(test)
        .filter(it -> mark.isMarked())
        .map(it -> Points.text(it.score()))
        .orElse("");
  }

  private static void write(CsvWriter csv, List<String> start, Stream<String> rest) {
    csv.writeRecord(Stream.concat(start.stream(), rest).map(MarksCsv::asText).toList());
  }

  /** A spreadsheet would run a cell that starts like a formula, unless an apostrophe leads it. */
  private static String asText(String cell) {
    String line = PlainText.oneLine(cell);
    return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
  }
}
