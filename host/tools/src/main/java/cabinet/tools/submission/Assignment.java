package cabinet.tools.submission;

import java.util.Map;
import java.util.Set;

/**
 * What the teacher expects to find in a submission.
 *
 * @param main the class to mark, which is empty if it is not known
 * @param needsActivity whether any test plays the submission
 * @param called the simple names of the classes that JUnit tests may call
 * @param overlay the teacher's files, which take the place of a student's own
 */
public record Assignment(
    String main, boolean needsActivity, Set<String> called, Map<String, byte[]> overlay) {

  /** Returns the same, with a main class if it had none. */
  public Assignment orMain(String name) {
    return main.isEmpty() ? new Assignment(name, needsActivity, called, overlay) : this;
  }
}
