package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.tools.junit.JUnitSuite;
import cabinet.tools.junit.JUnitTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A teacher's scripts and JUnit tests, read once for any number of submissions. */
public final class Suite {
  private final List<TestScript> scripts = new ArrayList<>();
  private final JUnitSuite junit;
  private final List<Path> files = new ArrayList<>();

  private Suite(List<Path> found) {
    List<Path> sources = found.stream().filter(Suite::isJava).toList();
    found.stream().filter(file -> !isJava(file)).forEach(files::add);
    boolean namesClash = files.stream().map(Path::getFileName).distinct().count() < files.size();
    for (Path file : files) {
      scripts.add(new TestScript(file, String.valueOf(namesClash ? file : file.getFileName())));
    }
    junit = JUnitSuite.read(sources);
    if (!junit.tests().isEmpty()) {
      files.addAll(sources);
      files.addAll(junit.resources());
    }
  }

  /**
   * Reads the tests that some files and folders stand for, a folder's in order of name.
   *
   * @throws BadInput for a teacher's mistake, with its file and line
   */
  public static Suite read(List<String> words) {
    List<Path> files = new ArrayList<>();
    List<String> withoutScripts = new ArrayList<>();
    for (String word : words) {
      Path path = InputFiles.path(word);
      List<Path> found = Files.isDirectory(path) ? filesIn(path) : List.of(path);
      if (found.isEmpty()) {
        throw noTests(word);
      } else if (found.stream().allMatch(Suite::isJava)) {
        withoutScripts.add(word);
      }
      files.addAll(found);
    }
    Suite suite = new Suite(files);
    if (!withoutScripts.isEmpty() && suite.junit.tests().isEmpty()) {
      throw noTests(withoutScripts.get(0));
    }
    return suite;
  }

  private static BadInput noTests(String word) {
    return new BadInput(word + " holds no scripts and no JUnit tests");
  }

  /** Sub-folders hold data, unless the folder has nothing else: then they are Java packages. */
  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> listed = Files.list(folder);
        Stream<Path> deeper = Files.walk(folder)) {
      List<Path> files = listed.filter(Suite::isWanted).sorted().toList();
      return files.isEmpty()
          ? deeper.filter(Suite::isJava).filter(Suite::isWanted).sorted().toList()
          : files;
    } catch (IOException e) {
      throw InputFiles.unreadable(folder.toString(), e);
    } catch (UncheckedIOException e) {
      throw InputFiles.unreadable(folder.toString(), new IOException(e.getMessage(), e));
    }
  }

  private static boolean isJava(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".java");
  }

  private static boolean isWanted(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Files.isRegularFile(file)
        && !name.matches(
            "(?s)(\\.|readme).*|.*(~|\\.(md|json|xml|class))|thumbs\\.db|desktop\\.ini");
  }

  /** Returns every test in the order of the results: the scripts, and then JUnit's. */
  public List<TestCase> tests() {
    return Stream.concat(
            scripts.stream().map(TestScript::test), junit.tests().stream().map(Suite::caseOf))
        .toList();
  }

  static TestCase caseOf(JUnitTest test) {
    return new TestCase(
        test.id(), test.name(), test.points(), test.hidden(), test.comment(), test.hint());
  }

  /** Returns the points that there are to earn. */
  public double points() {
    return tests().stream().mapToDouble(TestCase::points).sum();
  }

  /** Returns whether a submission must be an activity, as it must for any script. */
  public boolean needsActivity() {
    return !scripts.isEmpty();
  }

  /** Returns the names by which the JUnit tests may mean a class of a student's. */
  public Set<String> classNames() {
    return junit.classNames();
  }

  /** Returns the files that the tests were read from. */
  public List<Path> files() {
    return List.copyOf(files);
  }

  List<TestScript> scripts() {
    return scripts;
  }

  JUnitSuite junit() {
    return junit;
  }
}
