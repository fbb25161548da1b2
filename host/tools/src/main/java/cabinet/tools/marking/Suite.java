package cabinet.tools.marking;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A teacher's tests, read once for any number of submissions. */
public final class Suite {
  private final List<TestScript> scripts = new ArrayList<>();

  private Suite(List<Path> files) {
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
    return new Suite(files);
  }

  private static List<Path> filesIn(Path folder) {
    try (Stream<Path> listed = Files.list(folder)) {
      List<Path> files = listed.filter(Suite::isScript).sorted().toList();
      if (files.isEmpty()) {
        throw new BadInput(folder + " holds no scripts");
      }
      return files;
    } catch (IOException e) {
      throw InputFiles.unreadable(folder.toString(), e);
    }
  }

  private static boolean isScript(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return Files.isRegularFile(file)
        && !name.matches(
            "(?s)(\\.|readme).*|.*(~|\\.(md|java|json|xml))|thumbs\\.db|desktop\\.ini");
  }

  /** Returns every test, in the order of the results. */
  public List<TestCase> tests() {
    return scripts.stream().map(TestScript::test).toList();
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
    return scripts.stream().map(TestScript::file).toList();
  }

  List<TestScript> scripts() {
    return scripts;
  }
}
