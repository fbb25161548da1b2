package cabinet.tools.course;

import cabinet.tools.submission.FileNames;
import java.util.Locale;

/**
 * One member of a class.
 *
 * @param id the course system's, which is empty if there is none
 * @param feedbackName the name in a zip by which the course system knows feedback to be theirs, or
 *     nothing
 */
record Student(String name, String id, boolean late, String feedbackName) {
  /** Returns what tells them from every other student, in this run and in later ones. */
  String key() {
    return id.isEmpty() ? "name " + name : "id " + id;
  }

  /** Returns a name for their files that any disk takes, and that is no other student's. */
  String label() {
    String whole = id.isEmpty() || id.equals(name) ? name : name + "_" + id;
    String safe = FileNames.safe(whole);
    return safe.equals(whole) ? safe : safe + "-" + new Digest().add(key()).text().substring(0, 6);
  }

  /** Returns the name of their page in the zip of feedback. */
  String nameInZip() {
    return feedbackName.isEmpty() ? label() + ".html" : feedbackName;
  }

  /** Returns whether {@code --only} with some text means them. */
  boolean matches(String text) {
    return (name + "\n" + id + "\n" + feedbackName)
        .toLowerCase(Locale.ROOT)
        .contains(text.toLowerCase(Locale.ROOT));
  }
}
