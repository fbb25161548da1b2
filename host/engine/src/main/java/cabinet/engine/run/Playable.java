package cabinet.engine.run;

import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.api.scene.Scene;
import java.util.Map;

/**
 * An activity that is ready to run: its worker, and what it declares.
 *
 * @param isDraft whether it is being tried out under the id of an installed activity, and so must
 *     keep away from that one's saved games and records
 */
public record Playable(Worker worker, Description description, boolean isDraft, Rights rights) {
  /** What an activity's code may do. */
  public enum Rights {
    /** Whatever the person may. */
    FULL,
    /** It gets only the files that the person names, and its code reaches for nothing more. */
    LIMITED,
    /** The same, but its code does reach for more, so a failure may be for want of that. */
    TOO_FEW
  }

  /** Asks a worker what its activity declares. */
  public static Playable of(Worker worker) {
    return new Playable(
        worker, worker.call(new Request.Describe(), MemoryDisk.empty()), false, Rights.FULL);
  }

  public Playable asDraft(boolean draft) {
    return new Playable(worker, description, draft, rights);
  }

  public Playable with(Rights other) {
    return new Playable(worker, description, isDraft, other);
  }

  public Info info() {
    return description.info();
  }

  public String id() {
    return info().id();
  }

  /**
   * Lists the levels under some options, which are none for most activities.
   *
   * @throws BadInput if they cannot be read
   */
  public LevelList levels(Map<String, String> given, Disk disk) {
    return description.hasLevels()
        ? worker.call(new Request.ListLevels(Options.resolve(info(), given)), disk)
        : LevelList.NONE;
  }

  /** Returns the preview of one of the {@link #levels}. */
  public Scene drawLevel(Map<String, String> given, int number, Disk disk) {
    return worker.call(new Request.DrawLevel(Options.resolve(info(), given), number), disk);
  }
}
