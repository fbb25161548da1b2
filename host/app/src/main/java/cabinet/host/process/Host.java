package cabinet.host.process;

import cabinet.api.Activity;
import cabinet.host.plugins.Catalogue;
import cabinet.host.storage.Folders;
import cabinet.host.storage.Records;
import cabinet.host.storage.Saves;
import cabinet.host.storage.Settings;
import cabinet.host.storage.Warnings;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What every command has: the real streams, the folders, the settings and the plugins. */
public final class Host implements Warnings {
  private final Streams streams;
  private final Folders folders;
  private final List<Path> morePlugins;
  private final Log log;
  private final Set<String> warned = new HashSet<>();
  private @Nullable Warnings screen;
  private final List<String> heldBack = new ArrayList<>();
  private @Nullable Catalogue catalogue;
  private @Nullable Settings settings;
  private @Nullable Activity own;
  private boolean apart;

  /** Returns the environment as the person set it, before the launcher gave Java a UTF-8 locale. */
  public static Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>(System.getenv());
    if (Boolean.getBoolean("cabinet.ascii")) {
      environment.put("LC_ALL", "C");
    }
    return environment;
  }

  /** Takes over the standard streams, so that what plugins print goes to the log. */
  public Host(Streams streams, List<Path> morePlugins, boolean debug) {
    this.streams = streams;
    this.morePlugins = morePlugins;
    folders = Folders.of(System.getenv(), System.getProperty("os.name"));
    log = new Log(folders.logs(), streams);
    if (debug) {
      log.toStandardError();
    }
    streams.divertTo(log);
  }

  public static String version() {
    ModuleDescriptor module = Host.class.getModule().getDescriptor();
    return module == null ? "unreleased" : module.rawVersion().orElse("unreleased");
  }

  /** Takes the activity of an author's {@code main}, which hides an installed one with its id. */
  public void adopt(Activity activity) {
    own = activity;
    log.toAuthor();
  }

  public Optional<Activity> own() {
    return Optional.ofNullable(own);
  }

  public Streams streams() {
    return streams;
  }

  public Folders folders() {
    return folders;
  }

  public Log log() {
    return log;
  }

  public Settings settings() {
    if (settings == null) {
      settings = new Settings(folders.config(), this);
    }
    return settings;
  }

  public Records records() {
    return new Records(stored(), this);
  }

  public Saves saves(String id) {
    return new Saves(stored(), id, this);
  }

  /** Keeps an author's own Snake, say, away from the installed one's saved games and records. */
  public void keepApartFromInstalled(String id) {
    apart = catalogue().activities().stream().anyMatch(entry -> entry.id().equals(id));
  }

  private Folders stored() {
    Path data = apart ? folders.data().resolve("drafts") : folders.data();
    return new Folders(data, folders.logs(), folders.cache(), folders.config());
  }

  /** Returns the plugin folders. Of two plugins with one id and version, the later one wins. */
  public List<Path> pluginFolders() {
    List<Path> all = new ArrayList<>(List.of(Catalogue.bundledFolder(), folders.plugins()));
    all.addAll(morePlugins);
    return all;
  }

  /** Returns the folders that the command line added. */
  List<Path> morePlugins() {
    return morePlugins;
  }

  public Catalogue catalogue() {
    return catalogue == null ? rescan() : catalogue;
  }

  public Catalogue rescan() {
    catalogue = Catalogue.scan(pluginFolders(), folders.cache());
    return catalogue;
  }

  /** Warns once of each thing. While a display is open it is told, and stderr waits for it. */
  @Override
  public synchronized void warn(String message) {
    if (!warned.add(message)) {
      return;
    } else if (screen == null) {
      streams.complain(message);
    } else {
      heldBack.add(message);
      screen.warn(message);
    }
  }

  /** Sends warnings to a display, those so far included, or to stderr again for null. */
  public synchronized void showWarningsOn(@Nullable Warnings screen) {
    this.screen = screen;
    for (String message : screen == null ? heldBack : warned) {
      if (screen == null) {
        streams.complain(message);
      } else {
        screen.warn(message);
      }
    }
    heldBack.clear();
  }
}
