package cabinet.system.plugins;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import java.nio.file.Path;
import java.util.function.Supplier;

/** An activity in the catalogue. Only {@link #load} runs any of its code. */
public final class ActivityEntry implements Supplier<Activity> {
  private final Plugin plugin;
  private final ProviderInfo provided;

  ActivityEntry(Plugin plugin, ProviderInfo provided) {
    this.plugin = plugin;
    this.provided = provided;
  }

  /** Returns its name on the command line. */
  public String id() {
    return provided.id();
  }

  /** Returns the name that people see. */
  public String title() {
    return provided.title();
  }

  /** Returns its sentence for the menu. */
  public String summary() {
    return provided.summary();
  }

  /** Returns the version that it declares, else its module's, else its manifest's, else "0". */
  public String version() {
    return provided.version();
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
    return plugin.create(Activity.class, provided);
  }

  /** Does the same as {@link #load}, for a worker, without the start-up cost of a lambda. */
  @Override
  public Activity get() {
    return load();
  }
}
