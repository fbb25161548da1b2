package cabinet.tools.course;

import cabinet.engine.text.PlainText;
import cabinet.tools.marking.TestCase;
import cabinet.tools.marking.TestResult;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one student did.
 *
 * @param notes what the teacher should know; for one who needs attention, the reason comes first
 * @param results the result of each test, with no frame; none unless the work was run
 * @param pictures the names of the pictures that were kept, by the id of their test
 */
record Mark(
    Student student,
    Status status,
    List<String> notes,
    List<TestResult> results,
    Map<String, String> pictures) {
  private static final int LONGEST_SUMMARY = 240;

  enum Status {
    MARKED,
    ATTENTION,
    MISSING;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Mark missing(Student student) {
    return new Mark(
        student, Status.MISSING, List.of("Nothing was handed in."), List.of(), Map.of());
  }

  static Mark attention(Student student, String reason, List<String> notes) {
    List<String> all = Stream.concat(Stream.of(reason), notes.stream()).toList();
    return new Mark(student, Status.ATTENTION, all, List.of(), Map.of());
  }

  Mark withNote(String note) {
    List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new Mark(student, status, all, results, pictures);
  }

  Mark withStudent(Student other) {
    return new Mark(other, status, notes, results, pictures);
  }

  boolean isMarked() {
    return status == Status.MARKED;
  }

  double score() {
    return results.stream().mapToDouble(TestResult::score).sum();
  }

  double max() {
    return results.stream().mapToDouble(TestResult::max).sum();
  }

  Optional<TestResult> resultOf(TestCase test) {
    return results.stream().filter(result -> result.id().equals(test.id())).findFirst();
  }

  /** Returns the notes on one line. Of the compiler's messages, that has only the first. */
  String summary() {
    return notes.stream().map(Mark::start).collect(Collectors.joining(" "));
  }

  private static String start(String note) {
    String line = PlainText.oneLine(note.lines().limit(2).collect(Collectors.joining(" ")));
    return line.codePointCount(0, line.length()) <= LONGEST_SUMMARY
        ? line
        : line.substring(0, line.offsetByCodePoints(0, LONGEST_SUMMARY)) + "...";
  }
}
