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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The results so far. Their files are written again at every change, with the scripts still to come
 * as failures, so that they are whole and true whenever the marker is stopped.
 */
public final class Results {
  private final String subject;
  private final ResultFiles files;
  private final Map<ResultFiles.Result, Function<List<TestResult>, String>> formats =
      new LinkedHashMap<>();
  private final List<TestResult> results = new ArrayList<>();
  private List<TestScript> scripts = List.of();
  private boolean namesClash;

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
      formats.put(gradescope, ResultFormats::gradescope);
    }
  }

  void expect(List<TestScript> scripts) {
    this.scripts = scripts;
    namesClash =
        scripts.stream().map(each -> each.file().getFileName()).distinct().count() < scripts.size();
    scripts.forEach(script -> files.accept(script.file()));
    write(false);
  }

  TestResult resultOf(TestScript script, String failure, String printed, long millis) {
    Path name = namesClash ? script.file() : script.file().getFileName();
    return new TestResult(String.valueOf(name), script.points(), failure, printed, millis);
  }

  void add(TestResult result) {
    results.add(result);
    write(false);
  }

  /** Fails every script that has no result yet. */
  void failRest(String reason) {
    results.addAll(
        scripts.isEmpty() ? List.of(new TestResult(subject, 1, reason, "", 0)) : rest(reason));
  }

  void finish() {
    write(true);
  }

  private List<TestResult> rest(String reason) {
    return scripts.stream()
        .skip(results.size())
        .map(each -> resultOf(each, reason, "", 0))
        .toList();
  }

  boolean allPassed() {
    return results.stream().allMatch(TestResult::passed);
  }

  static String describe(TestResult result) {
    String head =
        "%s  %s  %s/%s"
            .formatted(
                result.passed() ? "pass" : "FAIL",
                PlainText.oneLine(result.name()),
                Json.write(result.score()),
                Json.write(result.points()));
    return result.passed() ? head : head + "\n" + result.output().indent(6);
  }

  String total() {
    return "%s of %s passed, for %s of %s points."
        .formatted(
            results.stream().filter(TestResult::passed).count(),
            results.size(),
            Json.write(results.stream().mapToDouble(TestResult::score).sum()),
            Json.write(results.stream().mapToDouble(TestResult::points).sum()));
  }

  private void write(boolean last) {
    List<TestResult> all = new ArrayList<>(results);
    all.addAll(rest("It was not run: the marker was stopped first."));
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
