package cabinet.tools.marking;

import cabinet.system.worker.ActivityPath;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A submission or a model answer that is ready to be marked.
 *
 * @param activity its activity, or null if it has only classes for JUnit tests to call
 * @param classes the folder or the jar that holds its classes
 */
public record Compiled(@Nullable ActivityPath activity, Path classes) {
  public static Compiled of(ActivityPath activity) {
    return new Compiled(activity, activity.path());
  }

  public static Compiled ofClasses(Path folder) {
    return new Compiled(null, folder);
  }

  /** Returns the folder or the jars that its classes are loaded from. */
  List<Path> files() {
    return activity == null ? List.of(classes) : activity.files();
  }
}
