package cabinet.tools.junit;

import cabinet.engine.run.ActivityFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Puts a test's failure into words, with the student's own line where there is one. */
final class FailureText {
  private static final int MOST_CAUSES = 8;
  private static final int MOST_CASES = 3;
  private static final int LONGEST = 4000;

  private final TestLoader loader;

  FailureText(TestLoader loader) {
    this.loader = loader;
  }

  static String timedOut(long millis) {
    return "it timed out: it ran past the time limit of " + millis + " ms";
  }

  /** Describes the first few failed cases, and counts the others. */
  String of(List<Map.Entry<String, Throwable>> cases) {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, Throwable> each : cases.subList(0, Math.min(cases.size(), MOST_CASES))) {
      String text = of(each.getValue());
      if (text.startsWith(TestCompiler.DOES_NOT_COMPILE)) {
        return text;
      }
      lines.add(each.getKey().isEmpty() ? text : "Case " + each.getKey() + ": " + text);
    }
    if (cases.size() > MOST_CASES) {
      lines.add(cases.size() + " cases failed in all.");
    }
    return String.join("\n", lines);
  }

  String of(Throwable thrown) {
    List<Throwable> causes =
        Stream.iterate(thrown, cause -> cause != null, Throwable::getCause)
            .limit(MOST_CAUSES)
            .toList();
    Throwable shown =
        thrown instanceof ExceptionInInitializerError ? causes.get(causes.size() - 1) : thrown;
    String text =
        shown instanceof AssertionError && shown.getMessage() != null
            ? shown.getMessage()
            : "it crashed: " + ActivityFailure.summary(shown);
    if (text.startsWith(TestCompiler.DOES_NOT_COMPILE)) {
      return text;
    }
    String place =
        place(causes.stream().flatMap(cause -> Stream.of(cause.getStackTrace())).toList());
    String start = text.length() > LONGEST ? text.substring(0, LONGEST) + "..." : text;
    int lineEnd = start.contains("\n") ? start.indexOf('\n') : start.length();
    return (start.substring(0, lineEnd) + place + start.substring(lineEnd)).stripTrailing();
  }

  /** Returns the student's innermost line among some calls, or else the test's, or nothing. */
  String place(List<StackTraceElement> calls) {
    return first(calls, loader::isStudents).or(() -> first(calls, loader::isTests)).orElse("");
  }

  private static Optional<String> first(List<StackTraceElement> calls, Predicate<String> wanted) {
    return calls.stream()
        .filter(call -> wanted.test(call.getClassName()))
        .findFirst()
        .map(call -> " (" + call.getFileName() + ":" + call.getLineNumber() + ")");
  }
}
