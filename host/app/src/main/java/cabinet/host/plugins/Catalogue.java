package cabinet.host.plugins;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** What the plugin folders held when they were scanned. One bad plugin never hides another. */
public final class Catalogue {
  private record Claim(Plugin plugin, Offer offer) {}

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
    catalogue.add(plugin, Trial.ofAll(List.of(plugin)).get(0));
    return catalogue;
  }

  /** Returns the folder {@code plugins} beside {@code cabinet.jar}. */
  public static Path bundledFolder() {
    return hostJar().resolveSibling("plugins");
  }

  /** Returns the activities, by id. */
  public List<ActivityEntry> activities() {
    List<ActivityEntry> entries = new ArrayList<>();
    for (Claim claim : activities.values()) {
      entries.add(new ActivityEntry(claim.plugin(), claim.offer()));
    }
    return entries;
  }

  /** Returns the renderers, by id. */
  public List<RendererEntry> renderers() {
    List<RendererEntry> entries = new ArrayList<>();
    for (Claim claim : renderers.values()) {
      entries.add(new RendererEntry(claim.plugin(), claim.offer()));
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

  static Path hostJar() {
    CodeSource source = Catalogue.class.getProtectionDomain().getCodeSource();
    try {
      return Path.of(source.getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Cabinet was loaded from " + source.getLocation(), e);
    }
  }

  private void addFolder(Path folder, Path cache) {
    List<Plugin> plugins = new ArrayList<>();
    try {
      for (PluginFile file : PluginFile.in(folder)) {
        plugins.add(new Plugin(file, cache));
      }
    } catch (IOException e) {
      report(folder, Reasons.of(e));
    }
    if (!plugins.isEmpty()) {
      List<Description> descriptions = new DescriptionCache(cache, folder).describe(plugins);
      for (int i = 0; i < plugins.size(); i++) {
        add(plugins.get(i), descriptions.get(i));
      }
    }
  }

  private void add(Plugin plugin, Description description) {
    for (String reason : description.problems()) {
      report(plugin.file(), reason);
    }
    for (Offer offer : description.offers()) {
      Map<String, Claim> claims = offer.isActivity() ? activities : renderers;
      Claim claim = new Claim(plugin, offer);
      Claim earlier = claims.putIfAbsent(offer.id(), claim);
      if (earlier == null) {
        continue;
      }
      boolean wins = Versions.compare(offer.version(), earlier.offer().version()) >= 0;
      Claim loser = wins ? earlier : claim;
      Claim winner = wins ? claim : earlier;
      claims.put(offer.id(), winner);
      report(loser.plugin().file(), hidden(loser.offer(), winner));
    }
  }

  private static String hidden(Offer loser, Claim winner) {
    return "has the id '"
        + loser.id()
        + "' (version "
        + loser.version()
        + "), and is hidden by version "
        + winner.offer().version()
        + " in "
        + winner.plugin().file();
  }

  private void report(Path file, String reason) {
    problemsByFile.putIfAbsent(file.toString(), new ArrayList<>());
    Objects.requireNonNull(problemsByFile.get(file.toString())).add(new Problem(file, reason));
  }
}
