package cabinet.ui.seat;

import cabinet.api.BadInput;
import cabinet.api.scene.Scene;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.LevelList;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Playable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What came of running an activity's code for the menu. It is the same for everyone, so many seats
 * may share one.
 *
 * @param activity the activity, only to be looked at, or null if it failed
 * @param picture its picture, or null if it has none
 * @param levels the keys of the levels of all its modes
 * @param problem why it failed, or else empty
 */
public record Preview(
    @Nullable Playable activity, @Nullable Scene picture, Set<String> levels, String problem) {

  public static final Preview NONE = new Preview(null, null, Set.of(), "");

  /** Runs an activity's code. It touches nothing of a seat, so any thread may do it. */
  public static Preview of(Supplier<Playable> opener) {
    try {
      Playable activity = opener.get();
      return new Preview(activity, demo(activity), levelsOf(activity), "");
    } catch (RuntimeException e) {
      String problem = (e instanceof ActivityFailure ? "It " : "") + e.getMessage();
      return new Preview(null, null, Set.of(), problem);
    }
  }

  /** An activity that cannot start without a file is no worse for that. */
  private static @Nullable Scene demo(Playable activity) {
    try {
      return Demo.of(activity);
    } catch (BadInput e) {
      return null;
    }
  }

  private static Set<String> levelsOf(Playable activity) {
    List<Map<String, String>> collections = new ArrayList<>(List.of(Map.of()));
    activity.info().modes().forEach(mode -> collections.add(mode.options()));
    Set<String> keys = new HashSet<>();
    for (Map<String, String> options : collections) {
      try {
        for (LevelList.Entry level : activity.levels(options, MemoryDisk.empty()).entries()) {
          keys.add(level.key());
        }
      } catch (BadInput e) {
        // It needs a file, and so has no levels of its own.
      }
    }
    keys.remove("");
    return keys;
  }
}
