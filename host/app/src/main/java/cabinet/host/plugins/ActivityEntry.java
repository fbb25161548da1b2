package cabinet.host.plugins;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.nio.file.Path;

/** An activity in the catalogue. Only {@link #load} runs any of its code. */
public final class ActivityEntry {
  private final Plugin plugin;
  private final Offer offer;

  ActivityEntry(Plugin plugin, Offer offer) {
    this.plugin = plugin;
    this.offer = offer;
  }

  /** Returns its name on the command line. */
  public String id() {
    return offer.id();
  }

  /** Returns the name that people see. */
  public String title() {
    return offer.title();
  }

  /** Returns its sentence for the menu. */
  public String summary() {
    return offer.summary();
  }

  /** Returns the version that it declares, else its module's, else its manifest's, else "0". */
  public String version() {
    return offer.version();
  }

  /** Returns the full path of its jar or folder. */
  public Path file() {
    return plugin.file();
  }

  /**
   * Creates the activity, in its plugin's layer.
   *
   * @throws BadInput if the plugin no longer loads
   */
  public Activity load() {
    return plugin.create(Activity.class, offer);
  }
}
