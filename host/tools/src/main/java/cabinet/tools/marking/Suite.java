package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.tools.junit.JUnitSuite;
import cabinet.tools.junit.JUnitTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A teacher's tests, read once for any number of submissions. */
public final class Suite {
  private final List<TestScript> scripts = new ArrayList<>();
  private final List<Path> javaFiles;
  private final JUnitSuite junit;

  private Suite(List<Path> all) {
    javaFiles = all.stream().filter(Suite::isJava).toList();
    junit = JUnitSuite.read(javaFiles);
    List<Path> files = all.stream().filter(file -> !isJava(file)).toList();
    boolean namesClash = files.stream().map(Path::getFileName).distinct().count() < files.size();
    for (Path file : files) {
      scripts.add(new TestScript(file, String.valueOf(namesClash ? file : file.getFileName())));
    }
  }

  /**
   * Reads the tests that some files and folders stand for, a folder's in order of name.
   *
   * @throws BadInput for a teacher's mistake, with its file and line
   */
  public static Suite read(List<String> words) {
    List<Path> files = new ArrayList<>();
    for (String word : words) {
      Path path = InputFiles.path(word);
      files.addAll(Files.isDirectory(path) ? filesIn(path) : List.of(path));
    }
    Suite suite = new Suite(files);
    if (suite.tests().isEmpty()) {
      throw new BadInput(String.join(", ", words) + " holds no scripts, and no JUnit tests");
    }
    return suite;
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> files =
          listed.filter(file -> isScript(file) || isJavaSource(file)).sorted().toList();
      if (files.isEmpty()) {
        throw new BadInput(folder + " holds no scripts, and no JUnit tests");
      }
      return files;
    } catch (IOException e) {
      throw InputFiles.unreadable(folder.toString(), e);
    }
  }

  private static boolean isJava(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
  }

  private static boolean isJavaSource(Path file) {
    return isJava(file) && Files.isRegularFile(file) && !("" + file.getFileName()).startsWith(".");
  }

  private static boolean isScript(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Files.isRegularFile(file)
        && !name.matches(
            "(?s)(\\.|readme).*|.*(~|\\.(md|java|json|xml))|thumbs\\.db|desktop\\.ini");
  }

  /** Returns every test, in the order of the results. */
  public List<TestCase> tests() {
    return Stream.concat(
            scripts.stream().map(TestScript::test), junit.tests().stream().map(Suite::caseOf))
        .toList();
  }

  static TestCase caseOf(JUnitTest test) {
    return new TestCase(
        test.id(), test.name(), test.points(), test.hidden(), test.comment(), test.hint());
  }

  /** Returns the names by which JUnit tests may mean a class of the student's. */
  public Set<String> classNames() {
    return junit.classNames();
  }

  /** Returns the points that there are to earn. */
  public double points() {
    return tests().stream().mapToDouble(TestCase::points).sum();
  }

  /** Returns whether a submission must be an activity, as it must for any script. */
  public boolean needsActivity() {
    return !scripts.isEmpty();
  }

  /** Returns the files that the tests were read from. */
  public List<Path> files() {
    Stream<Path> java = junit.tests().isEmpty() ? Stream.empty() : javaFiles.stream();
    return Stream.concat(scripts.stream().map(TestScript::file), java).toList();
  }

  JUnitSuite junit() {
    return junit;
  }

  List<TestScript> scripts() {
    return scripts;
  }
}
