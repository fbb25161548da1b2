package cabinet.system.plugins;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.system.bytecode.Reach;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/** An activity in the catalogue. Only {@link #load} runs any of its code. */
public final class ActivityEntry implements Supplier<Activity> {
  private final Plugin plugin;
  private final ProviderInfo provided;

  private final String digest;

  ActivityEntry(Plugin plugin, ProviderInfo provided, String digest) {
    this.digest = digest;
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

  /** Returns its jars and their libraries. */
  public List<Path> jars() {
    return plugin.jars();
  }

  /** Returns its place among its plugin's activities. */
  public int position() {
    return provided.position();
  }

  /** Returns whether it came with the product. */
  public boolean isOwn() {
    return plugin.isOwn();
  }

  /** Returns the {@link Reach#id ids} of what its bytecode reaches for, in order. */
  public List<String> reaches() {
    return provided.reaches();
  }

  /** Returns the text by which {@link Trust} knows its jars. */
  public String digest() {
    return digest;
  }

  /** Returns whether its jars are as they were when it was listed. */
  public boolean isUnchanged() {
    return plugin.isUnchanged();
  }

  /** Does in a child what {@link #load} does, from what the host's entry says. */
  public static Activity load(Path file, List<Path> jars, int position, String id, Path cache) {
    return (Activity)
        new Plugin(new PluginFile(file, jars, ""), cache, false)
            .create(Service.ACTIVITY, position, id);
  }

  /**
   * Creates the activity in this process, in its plugin's layer.
   *
   * @throws BadInput if the plugin no longer loads
   */
  public Activity load() {
    return (Activity) plugin.create(Service.ACTIVITY, provided.position(), provided.id());
  }

  /** Does the same as {@link #load}, for a worker, without the start-up cost of a lambda. */
  @Override
  public Activity get() {
    return load();
  }
}
