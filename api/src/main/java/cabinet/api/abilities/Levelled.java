package cabinet.api.abilities;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Setup;
import java.util.List;

/**
 * An activity with levels. One run is one level, chosen by a number option named {@code level} that
 * counts from 1. The host draws the browser, marks what is solved, offers the next level, and keeps
 * a save and records for each.
 */
public interface Levelled extends Activity {
  /** The name of the option that chooses a level. */
  String OPTION = "level";

  /**
   * Returns the levels that there are under these options; none if levels do not apply.
   *
   * @throws BadInput if the collection cannot be read
   */
  List<Level> levels(Setup setup);
}
