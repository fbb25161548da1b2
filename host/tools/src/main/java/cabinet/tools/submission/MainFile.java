package cabinet.tools.submission;

import cabinet.api.BadInput;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the file of a submission that is to be marked. */
final class MainFile {
  private final List<JavaFile> students;
  private final List<JavaFile> teachers;
  private final Assignment assignment;

  MainFile(List<JavaFile> students, List<JavaFile> teachers, Assignment assignment) {
    this.students = students;
    this.teachers = teachers;
    this.assignment = assignment;
  }

  /**
   * Returns the file of the main class, or else of the only activity. With only JUnit tests and no
   * main class there is none, since they say for themselves what they call.
   *
   * @throws BadInput if there is nothing to mark, or no telling what
   */
  @Nullable JavaFile find() {
    String name = JavaFile.simpleName(assignment.main());
    List<JavaFile> given = teachers.stream().filter(this::isActivity).toList();
    if (assignment.needsActivity() && given.size() == 1 && !holdsActivity(name)) {
      return given.get(0);
    }
    for (List<JavaFile> files : List.of(teachers, students)) {
      List<JavaFile> copies = files.stream().filter(file -> holds(file, name)).toList();
      if (!copies.isEmpty()) {
        return Copies.choose(name, copies, null);
      }
    }
    if (!assignment.needsActivity() && !name.isEmpty()) {
      throw lacking("class " + name);
    }
    return assignment.needsActivity() ? onlyActivity(name) : null;
  }

  static boolean holds(JavaFile file, String name) {
    return file.types().contains(name) || file.fileName().equals(name + ".java");
  }

  private boolean holdsActivity(String name) {
    return students.stream().anyMatch(file -> holds(file, name) && isActivity(file));
  }

  private JavaFile onlyActivity(String wanted) {
    List<JavaFile> found = students.stream().filter(this::isActivity).toList();
    if (found.isEmpty() && students.size() == 1) {
      // The compiler can say better what it lacks.
      return students.get(0);
    } else if (found.isEmpty()) {
      throw lacking("class that implements cabinet.api.Activity");
    }
    String name = found.get(0).mainType();
    if (!found.stream().allMatch(file -> holds(file, name))) {
      String advice =
          wanted.isEmpty() ? ". Name the class with --main." : ", and none is " + wanted + ".";
      throw new BadInput("Ambiguous: " + Copies.paths(found) + " each hold an activity" + advice);
    }
    return Copies.choose(name, found, null);
  }

  private boolean isActivity(JavaFile file) {
    Set<String> supertypes = file.supertypes(false);
    return supertypes.contains("Activity")
        || Stream.concat(teachers.stream(), students.stream())
            .filter(base -> !base.equals(file) && !Collections.disjoint(base.types(), supertypes))
            .anyMatch(base -> base.supertypes(true).contains("Activity"));
  }

  private BadInput lacking(String what) {
    return new BadInput(
        "Nothing to mark: there is no " + what + " in " + Copies.paths(students) + ".");
  }
}
