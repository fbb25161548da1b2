package cabinet.system.plugins;

import cabinet.api.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.zip.ZipFile;

/** What the plugin folders held when they were scanned. One bad plugin never hides another. */
public final class Catalogue {
  private record Claim(Plugin plugin, ProviderInfo provided) {}

  private final List<Claim> allClaims = new ArrayList<>();
  private final Map<String, Claim> activities = new TreeMap<>();
  private final Map<String, Claim> renderers = new TreeMap<>();
  private final Map<String, List<Problem>> problemsByFile = new TreeMap<>();

  private Catalogue() {}

  /**
   * Lists the plugins in some folders, which need not exist. Of two with one id the higher version
   * wins, and then the later folder.
   *
   * @param cache a folder for descriptions and private copies; it need not exist or be writable
   */
  public static Catalogue scan(List<Path> folders, Path cache) {
    Set<Path> distinct = new LinkedHashSet<>();
    for (Path folder : folders) {
      Path full = folder.toAbsolutePath().normalize();
      distinct.remove(full);
      distinct.add(full);
    }
    Catalogue catalogue = new Catalogue();
    for (Path folder : distinct) {
      catalogue.addFolder(folder, cache);
    }
    return catalogue;
  }

  /** Lists one plugin: a jar, whatever its name ends with, or a folder of jars. */
  public static Catalogue of(Path jarOrFolder, Path cache) {
    Plugin plugin = new Plugin(PluginFile.at(jarOrFolder.toAbsolutePath().normalize()), cache);
    Catalogue catalogue = new Catalogue();
    catalogue.add(plugin, PluginProbe.ofAll(List.of(plugin)).get(0));
    return catalogue;
  }

  /**
   * Returns the class files of the one jar of a plugin that holds a class, by their internal names.
   */
  public static Map<String, byte[]> classesBeside(String className, Path jarOrFolder)
      throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    for (Path file : PluginFile.at(jarOrFolder).jars()) {
      try (JarFile jar =
          new JarFile(file.toFile(), false, ZipFile.OPEN_READ, JarFile.runtimeVersion())) {
        if (jar.getEntry(className.replace('.', '/') + ".class") != null) {
          for (JarEntry entry :
              jar.versionedStream().filter(each -> each.getName().endsWith(".class")).toList()) {
            classes.put(
                entry.getName().replaceFirst("\\.class$", ""),
                jar.getInputStream(entry).readAllBytes());
          }
          break;
        }
      }
    }
    return classes;
  }

  /**
   * Returns the activity with an id or, for an empty id, the only one.
   *
   * @param name what to call the plugin in a message
   * @throws BadInput if there is none, or more than one
   */
  public ActivityEntry activity(String id, String name) {
    List<ActivityEntry> found = new ArrayList<>();
    for (ActivityEntry entry : activities()) {
      if (id.isEmpty() || entry.id().equals(id)) {
        found.add(entry);
      }
    }
    if (found.size() == 1) {
      return found.get(0);
    } else if (!found.isEmpty()) {
      throw new BadInput(name + " holds " + ids(found) + ". Install it, and name one of them");
    }
    throw new BadInput(
        name + ": " + (problems().isEmpty() ? "it holds no activity" : problems().get(0).reason()));
  }

  /** Returns the first few ids of some activities, as in "snake or sokoban". */
  public static String ids(List<ActivityEntry> entries) {
    return entries.stream().limit(12).map(ActivityEntry::id).collect(Collectors.joining(" or "));
  }

  /** Returns the plugins that have an activity with an id, the hidden ones included. */
  List<Path> filesClaiming(String id) {
    List<Path> files = new ArrayList<>();
    for (Claim claim : allClaims) {
      if (claim.provided().isActivity() && claim.provided().id().equals(id)) {
        files.add(claim.plugin().file());
      }
    }
    return files;
  }

  /** Returns the activities, by id. */
  public List<ActivityEntry> activities() {
    List<ActivityEntry> entries = new ArrayList<>();
    for (Claim claim : activities.values()) {
      entries.add(new ActivityEntry(claim.plugin(), claim.provided()));
    }
    return entries;
  }

  /** Returns the renderers, by id. */
  public List<RendererEntry> renderers() {
    List<RendererEntry> entries = new ArrayList<>();
    for (Claim claim : renderers.values()) {
      entries.add(new RendererEntry(claim.plugin(), claim.provided()));
    }
    return entries;
  }

  /** Returns what could not be used, by file. */
  public List<Problem> problems() {
    List<Problem> problems = new ArrayList<>();
    for (List<Problem> ofOneFile : problemsByFile.values()) {
      problems.addAll(ofOneFile);
    }
    return problems;
  }

  private void addFolder(Path folder, Path cache) {
    List<Plugin> plugins = new ArrayList<>();
    try {
      for (PluginFile file : PluginFile.in(folder)) {
        plugins.add(new Plugin(file, cache));
      }
    } catch (IOException e) {
      report(folder, LoadErrors.of(e));
    }
    if (!plugins.isEmpty()) {
      List<PluginContents> descriptions = new PluginCache(cache, folder).describe(plugins);
      for (int i = 0; i < plugins.size(); i++) {
        add(plugins.get(i), descriptions.get(i));
      }
    }
  }

  private void add(Plugin plugin, PluginContents description) {
    for (String reason : description.problems()) {
      report(plugin.file(), reason);
    }
    for (ProviderInfo provided : description.providers()) {
      Map<String, Claim> claims = provided.isActivity() ? activities : renderers;
      Claim claim = new Claim(plugin, provided);
      allClaims.add(claim);
      Claim earlier = claims.putIfAbsent(provided.id(), claim);
      if (earlier == null) {
        continue;
      }
      boolean wins = Versions.compare(provided.version(), earlier.provided().version()) >= 0;
      Claim loser = wins ? earlier : claim;
      Claim winner = wins ? claim : earlier;
      claims.put(provided.id(), winner);
      report(loser.plugin().file(), hidden(loser.provided(), winner));
    }
  }

  private static String hidden(ProviderInfo loser, Claim winner) {
    return "has the id '"
        + loser.id()
        + "' (version "
        + loser.version()
        + "), and is hidden by version "
        + winner.provided().version()
        + " in "
        + winner.plugin().file();
  }

  private void report(Path file, String reason) {
    problemsByFile.putIfAbsent(file.toString(), new ArrayList<>());
    Objects.requireNonNull(problemsByFile.get(file.toString())).add(new Problem(file, reason));
  }
}
