package cabinet.match.profile;

import cabinet.api.BadInput;
import cabinet.engine.run.Disk;
import cabinet.engine.run.FileEvent;
import java.util.List;

/**
 * A person's own files, as one run sees them. A write that would replace a file which the run has
 * not seen is refused with a {@link BadInput} whose cause is a {@link ConsentNeeded}.
 */
public interface UserFiles extends Disk {
  /** Returns the full path of the working folder, which relative names are resolved against. */
  String folder();

  /** Returns the files for a new run in a working folder, or in this one if that has gone. */
  UserFiles forRunIn(String folder);

  /** Returns the full path of a name. */
  String locate(String name);

  boolean exists(String name);

  /** Notes the files that a resumed run has read, so that it may save over them as before. */
  void recall(List<FileEvent> events);

  /** Notes a name that the person gave, which {@link GuardedFiles} then lets the run use. */
  default void named(String name) {}

  /** Returns those names, for a saved game to keep. */
  default List<String> names() {
    return List.of();
  }

  /** Returns whether the names that the person gave let the run use a name. */
  default boolean admits(String name) {
    return true;
  }
}
