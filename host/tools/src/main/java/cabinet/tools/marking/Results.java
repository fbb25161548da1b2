package cabinet.tools.marking;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.engine.facts.Json;
import cabinet.engine.text.PlainText;
import cabinet.system.files.ResultFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The results so far. Their files are written again at every change, with the tests still to come
 * as failures, so that they are whole and true whenever the marker is stopped. They hold only what
 * a student may see.
 */
public final class Results {
  private final String subject;
  private final ResultFiles files;
  private final Map<ResultFiles.Result, Function<List<TestResult>, String>> formats =
      new LinkedHashMap<>();
  private final List<TestCase> tests = new ArrayList<>();
  private final Map<Integer, TestResult> results = new HashMap<>();
  private String notice = "";

  /** Takes what is being tested, and the files to write, if any. */
  public Results(
      String subject,
      ResultFiles files,
      ResultFiles.@Nullable Result junit,
      ResultFiles.@Nullable Result gradescope) {
    this.subject = subject;
    this.files = files;
    if (junit != null) {
      formats.put(junit, all -> ResultFormats.junit(subject, all));
    }
    if (gradescope != null) {
      formats.put(gradescope, all -> ResultFormats.gradescope(all, notice));
    }
  }

  /** Writes the files for the first time. */
  public void expect(Suite suite) {
    tests.addAll(suite.tests());
    suite.files().forEach(files);
    write(false);
  }

  /** Adds the result of one of the tests that are expected, and returns the lines to print. */
  public String add(TestResult result) {
    for (int i = 0; i < tests.size(); i++) {
      if (tests.get(i).equals(result.test()) && results.putIfAbsent(i, result) == null) {
        break;
      }
    }
    write(false);
    return describe(result);
  }

  /** Fails every test that has no result yet, for a reason that students may see. */
  public void failRest(String reason) {
    notice = reason;
    if (tests.isEmpty()) {
      tests.add(new TestCase(subject, subject, 1, false, "", ""));
    }
  }

  /** Writes the files for the last time. */
  public void finish() {
    write(true);
  }

  private List<TestResult> all() {
    String reason = notice.isEmpty() ? "It was not run: the marker was stopped first." : notice;
    return IntStream.range(0, tests.size())
        .mapToObj(i -> results.getOrDefault(i, TestResult.failed(tests.get(i), reason)))
        .map(TestResult::forStudent)
        .toList();
  }

  public boolean allPassed() {
    return all().stream().allMatch(TestResult::passed);
  }

  private static String describe(TestResult result) {
    String head =
        "%s  %s  %s/%s"
            .formatted(
                result.passed() ? "pass" : "FAIL",
                PlainText.oneLine(result.name()),
                Json.write(result.score()),
                Json.write(result.max()));
    return result.passed() ? head : head + "\n" + result.feedback().indent(6);
  }

  public String total() {
    List<TestResult> all = all();
    return "%s of %s passed, for %s of %s points."
        .formatted(
            all.stream().filter(TestResult::passed).count(),
            all.size(),
            Json.write(all.stream().mapToDouble(TestResult::score).sum()),
            Json.write(all.stream().mapToDouble(TestResult::max).sum()));
  }

  private void write(boolean last) {
    List<TestResult> all = all();
    formats.forEach(
        (file, format) -> {
          if (last || (file.isReplacedByEachWrite() && !mayBeInput(file.file()))) {
            file.write(format.apply(all).getBytes(UTF_8));
          }
        });
  }

  /**
   * A file that holds anything but results may yet be read by the activity, so it waits to the end.
   */
  private static boolean mayBeInput(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      String start = new String(in.readNBytes(100), UTF_8);
      return !start.isEmpty() && !start.contains("<testsuite") && !start.startsWith("{\"tests\"");
    } catch (IOException e) {
      return false;
    }
  }
}
