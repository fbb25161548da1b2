package cabinet.host.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.facts.Json;
import cabinet.host.storage.SafeFiles;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The marks so far. The files are written again at every change, with the scripts still to come as
 * failures, so that they are whole and true whenever the marker is stopped.
 */
public final class Results {
  private final String subject;
  private final @Nullable Path junit;
  private final @Nullable Path gradescope;
  private final List<Mark> marks = new ArrayList<>();
  private List<Question> questions = List.of();
  private boolean namesClash;

  /** Takes what is being tested, and the files to write, if any. */
  public Results(String subject, @Nullable Path junit, @Nullable Path gradescope) {
    this.subject = subject;
    this.junit = junit;
    this.gradescope = gradescope;
  }

  void expect(List<Question> questions) {
    this.questions = questions;
    long names = questions.stream().map(each -> each.file().getFileName()).distinct().count();
    namesClash = names < questions.size();
    write();
  }

  Mark markOf(Question question, String failure, String printed, long millis) {
    Path name = namesClash ? question.file() : question.file().getFileName();
    return new Mark(String.valueOf(name), question.points(), failure, printed, millis);
  }

  void add(Mark mark) {
    marks.add(mark);
    write();
  }

  /** Fails every script that has no mark yet. */
  void failRest(String reason) {
    marks.addAll(questions.isEmpty() ? List.of(new Mark(subject, 1, reason, "", 0)) : rest(reason));
    write();
  }

  private List<Mark> rest(String reason) {
    return questions.stream().skip(marks.size()).map(each -> markOf(each, reason, "", 0)).toList();
  }

  boolean allPassed() {
    return marks.stream().allMatch(Mark::passed);
  }

  static String describe(Mark mark) {
    String head =
        "%s  %s  %s/%s"
            .formatted(
                mark.passed() ? "pass" : "FAIL",
                Json.oneLine(mark.name()),
                Json.write(mark.score()),
                Json.write(mark.points()));
    return mark.passed() ? head : head + "\n" + output(mark).indent(6);
  }

  static String output(Mark mark) {
    String verdict = mark.passed() ? "Passed." : mark.failure();
    return mark.printed().isEmpty() ? verdict : verdict + "\nIt printed:\n" + mark.printed();
  }

  String total() {
    return "%s of %s passed, for %s of %s points."
        .formatted(
            marks.stream().filter(Mark::passed).count(),
            marks.size(),
            Json.write(marks.stream().mapToDouble(Mark::score).sum()),
            Json.write(marks.stream().mapToDouble(Mark::points).sum()));
  }

  private void write() {
    List<Mark> all = new ArrayList<>(marks);
    all.addAll(rest("It was not run: the marker was stopped first."));
    if (junit != null) {
      write(junit, Formats.junit(subject, all));
    }
    if (gradescope != null) {
      write(gradescope, Formats.gradescope(all));
    }
  }

  private static void write(Path file, String text) {
    try {
      SafeFiles.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw UserFiles.unwritable(file.toString(), e);
    }
  }
}
