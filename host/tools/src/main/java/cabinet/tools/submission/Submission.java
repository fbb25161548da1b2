package cabinet.tools.submission;

import cabinet.api.BadInput;
import cabinet.system.files.InputFiles;
import cabinet.system.source.CompiledFolder;
import cabinet.system.worker.ActivityPath;
import cabinet.tools.marking.Compiled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One student's work, compiled or else with the reason why it could not be.
 *
 * @param classes the folder of compiled code, which is null if there is a problem
 * @param main the class that was taken as the main one, if any
 * @param problem why it cannot be marked, or nothing
 * @param notes each choice that was made about it, as a sentence
 * @param doubtful whether something that was asked for is missing, so that a low mark may be unfair
 * @param sources the student's own code, by the name that each file should have
 */
public record Submission(
    @Nullable Path classes,
    String main,
    String problem,
    List<String> notes,
    boolean doubtful,
    Map<String, String> sources) {

  /** Returns its code for the marker, which only one without a problem has. */
  public Compiled compiled() {
    Path folder = Objects.requireNonNull(classes, problem);
    return CompiledFolder.isAt(folder)
        ? Compiled.of(new ActivityPath(folder, ""))
        : Compiled.ofClasses(folder);
  }

  /** Returns one that never reached the compiler. */
  public static Submission refused(String problem) {
    return new Submission(null, "", problem, List.of(), false, Map.of());
  }

  /** Chooses among some files and compiles them under a folder. None of the code is run. */
  public static Submission of(SubmittedFiles files, Assignment assignment, Path work)
      throws IOException {
    return new Preparation(files, assignment, work).run();
  }

  /**
   * Does the same for the folder, zip or {@code .java} file that a person named.
   *
   * @throws BadInput if it is not there
   */
  public static Submission at(Path path, Assignment assignment, Path work) throws IOException {
    if (!Files.exists(path)) {
      throw InputFiles.unreadable(path.toString(), new NoSuchFileException(path.toString()));
    }
    try {
      return of(SubmittedFiles.at(path), assignment, work);
    } catch (BadInput e) {
      return refused(String.valueOf(e.getMessage()));
    }
  }
}
