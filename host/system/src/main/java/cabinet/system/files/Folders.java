package cabinet.system.files;

import java.nio.file.Path;
import java.util.Map;

/** Where a user's things are kept. None of these need exist yet. */
public record Folders(Path data, Path logs, Path cache, Path config) {
  private static final String CONFIG = "config.properties";

  /** Follows {@code CABINET_HOME}, or else the convention of the operating system. */
  public static Folders of(Map<String, String> environment, String os) {
    String all = environment.getOrDefault("CABINET_HOME", "");
    if (!all.isEmpty()) {
      Path root = InputFiles.path(all).toAbsolutePath().normalize();
      return new Folders(root, root.resolve("logs"), root.resolve("cache"), root.resolve(CONFIG));
    }
    Path home = home(environment);
    if (os.startsWith("Windows")) {
      Path data = from(environment, "APPDATA", home).resolve("Cabinet");
      Path local = from(environment, "LOCALAPPDATA", home).resolve("Cabinet");
      return new Folders(data, local.resolve("logs"), local.resolve("cache"), data.resolve(CONFIG));
    } else if (os.startsWith("Mac")) {
      Path data = home.resolve("Library/Application Support/Cabinet");
      Path cache = home.resolve("Library/Caches/Cabinet");
      return new Folders(data, home.resolve("Library/Logs/Cabinet"), cache, data.resolve(CONFIG));
    }
    return new Folders(
        from(environment, "XDG_DATA_HOME", home.resolve(".local/share")).resolve("cabinet"),
        from(environment, "XDG_STATE_HOME", home.resolve(".local/state")).resolve("cabinet/logs"),
        from(environment, "XDG_CACHE_HOME", home.resolve(".cache")).resolve("cabinet"),
        from(environment, "XDG_CONFIG_HOME", home.resolve(".config")).resolve("cabinet/" + CONFIG));
  }

  /** Returns the person's home folder. Java's {@code user.home} ignores {@code HOME}. */
  public static Path home(Map<String, String> environment) {
    return from(environment, "HOME", Path.of(System.getProperty("user.home")));
  }

  private static Path from(Map<String, String> environment, String variable, Path usual) {
    Path path = InputFiles.path(environment.getOrDefault(variable, ""));
    return path.isAbsolute() ? path : usual;
  }

  public Path plugins() {
    return data.resolve("plugins");
  }

  public Path trust() {
    return data.resolve("trust");
  }

  public Path server() {
    return data.resolve("server");
  }

  public Path saves() {
    return data.resolve("saves");
  }

  public Path records() {
    return data.resolve("records");
  }
}
