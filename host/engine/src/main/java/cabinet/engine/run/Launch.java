package cabinet.engine.run;

import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Info;
import java.util.List;
import java.util.Map;

/**
 * All that a recording holds: what one run starts from, and its journal. It exists before the
 * session does, so that a crash at the very start can be recorded too.
 */
public final class Launch {
  private final Playable activity;
  private final Map<String, String> options;
  private final long seed;
  private final Memory memory;
  private final Journal journal = new Journal();

  /**
   * Fills in the options that were not given.
   *
   * @throws BadInput if one that was given is wrong
   */
  public Launch(Playable activity, Map<String, String> given, long seed) {
    this(activity, given, seed, Memory.EMPTY);
  }

  /** Does the same for a run that begins with something remembered. */
  public Launch(Playable activity, Map<String, String> given, long seed, Memory memory) {
    this.activity = activity;
    this.memory = memory;
    this.options = Options.resolve(activity.info(), given);
    this.seed = seed;
  }

  /** Starts the run. A launch starts only one. */
  public Run start(Disk disk) {
    return new Run(this, disk);
  }

  public Playable activity() {
    return activity;
  }

  public Info info() {
    return activity.info();
  }

  public Map<String, String> options() {
    return options;
  }

  public long seed() {
    return seed;
  }

  public Memory memory() {
    return memory;
  }

  public Journal journal() {
    return journal;
  }

  /** Returns the controls that exist under its options. */
  public List<Control> controls() {
    return Options.controls(info(), options);
  }
}
