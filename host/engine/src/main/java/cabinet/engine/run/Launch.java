package cabinet.engine.run;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.Info;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * All that a recording holds: what one run starts from, and its journal. It exists before the
 * session does, so that a crash at the very start can be recorded too.
 */
public final class Launch {
  private final Activity activity;
  private final Info info;
  private final Map<String, String> options;
  private final long seed;
  private final Journal journal = new Journal();

  /**
   * Fills in the options that were not given.
   *
   * @throws BadInput if one that was given is wrong
   */
  public Launch(Activity activity, Map<String, String> given, long seed) {
    this.activity = activity;
    this.info = activity.info();
    this.options = Options.resolve(info, given);
    this.seed = seed;
  }

  /** Starts the run. A launch starts only one. */
  public Run start(Disk disk) {
    return new Run(this, disk);
  }

  public Activity activity() {
    return activity;
  }

  public Info info() {
    return info;
  }

  public Map<String, String> options() {
    return options;
  }

  public long seed() {
    return seed;
  }

  public Journal journal() {
    return journal;
  }

  /** Returns the controls that exist under its options. */
  public List<Control> controls() {
    List<Control> controls = new ArrayList<>();
    for (Control control : info.controls()) {
      if (control.appliesTo(options)) {
        controls.add(control);
      }
    }
    return controls;
  }
}
