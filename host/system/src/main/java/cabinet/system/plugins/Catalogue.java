package cabinet.system.plugins;

import cabinet.api.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the plugin folders held when they were scanned. One bad plugin never hides another. */
public final class Catalogue {
  private record Claim(Plugin plugin, ProviderInfo provided, String digest) {}

  private final List<Claim> allClaims = new ArrayList<>();
  private final Map<String, Claim> activities = new TreeMap<>();
  private final Map<String, Claim> renderers = new TreeMap<>();
  private final Map<String, Claim> speakers = new TreeMap<>();
  private final Map<String, List<Problem>> problemsByFile = new TreeMap<>();

  private final Set<Path> libraries = new HashSet<>();
  private final @Nullable Trust trust;

  Catalogue(@Nullable Trust trust) {
    this.trust = trust;
  }

  /**
   * Lists the plugins in a folder as the product's own, whose code runs in this process.
   *
   * @param cache a folder for descriptions and private copies; it need not exist or be writable
   */
  public static Catalogue ofOwn(Path folder, Path cache) {
    Catalogue catalogue = new Catalogue(null);
    catalogue.addFolder(
        folder.toAbsolutePath().normalize(), cache, new Examiner(null, false, true));
    return catalogue;
  }

  /**
   * Lists one jar, whatever its name ends with, or folder of jars. Its code runs in this process.
   */
  public static Catalogue of(Path jarOrFolder, Path cache) {
    Plugin plugin =
        new Plugin(PluginFile.at(jarOrFolder.toAbsolutePath().normalize()), cache, false);
    Catalogue catalogue = new Catalogue(null);
    catalogue.add(plugin, new Examiner(null, false, false).describe(List.of(plugin)).get(0));
    return catalogue;
  }

  /** Returns the jars of a plugin, with the libraries that its manifests name. */
  public static List<Path> jarsOf(Path jarOrFolder) {
    Plugin plugin = new Plugin(PluginFile.at(jarOrFolder), null, false);
    plugin.findLibraries();
    return plugin.jars();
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
      entries.add(new ActivityEntry(claim.plugin(), claim.provided(), claim.digest()));
    }
    return entries;
  }

  /** Returns the renderers, by id. */
  public List<RendererEntry> renderers() {
    List<RendererEntry> entries = new ArrayList<>();
    for (Claim claim : renderers.values()) {
      entries.add(new RendererEntry(claim.plugin(), claim.provided(), isAccepted(claim)));
    }
    return entries;
  }

  /** Returns the speakers, by id. */
  public List<SpeakerEntry> speakers() {
    List<SpeakerEntry> entries = new ArrayList<>();
    for (Claim claim : speakers.values()) {
      entries.add(new SpeakerEntry(claim.plugin(), claim.provided(), isAccepted(claim)));
    }
    return entries;
  }

  /** Returns what could not be used, by file. */
  public List<Problem> problems() {
    List<Problem> problems = new ArrayList<>();
    for (List<Problem> ofOneFile : problemsByFile.values()) {
      for (Problem problem : ofOneFile) {
        if (!problem.reason().equals(PluginProbe.NOTHING) || !holdsLibrary(problem.file())) {
          problems.add(problem);
        }
      }
    }
    return problems;
  }

  /** Returns whether a jar or folder is there for another plugin's {@code Class-Path}. */
  private boolean holdsLibrary(Path file) {
    for (Path library : libraries) {
      if (library.startsWith(file)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Adds a folder, which need not exist. Of two plugins with one id and version, the later wins.
   */
  void addFolder(Path folder, Path cache, Examiner examiner) {
    List<Plugin> plugins = new ArrayList<>();
    try {
      for (PluginFile file : PluginFile.in(folder)) {
        plugins.add(new Plugin(file, cache, examiner.isOwn()));
      }
    } catch (IOException e) {
      report(folder, LoadErrors.of(e));
    }
    if (!plugins.isEmpty()) {
      List<PluginContents> descriptions =
          new PluginCache(cache, folder, examiner).describe(plugins);
      for (int i = 0; i < plugins.size(); i++) {
        add(plugins.get(i), descriptions.get(i));
      }
    }
  }

  void add(Plugin plugin, PluginContents description) {
    libraries.addAll(plugin.libraries());
    for (String reason : description.problems()) {
      report(plugin.file(), reason);
    }
    for (ProviderInfo provided : description.providers()) {
      Map<String, Claim> claims =
          provided.isActivity()
              ? activities
              : provided.service() == Service.RENDERER ? renderers : speakers;
      Claim claim = new Claim(plugin, provided, description.digest());
      allClaims.add(claim);
      Claim earlier = claims.putIfAbsent(provided.id(), claim);
      if (earlier == null) {
        continue;
      }
      // A renderer or a speaker runs with the person's rights, so a stranger's must not pass for
      // the product's.
      boolean byTrust = !provided.isActivity() && isAccepted(claim) != isAccepted(earlier);
      boolean wins =
          byTrust
              ? isAccepted(claim)
              : Versions.compare(provided.version(), earlier.provided().version()) >= 0;
      Claim loser = wins ? earlier : claim;
      Claim winner = wins ? claim : earlier;
      claims.put(provided.id(), winner);
      report(
          loser.plugin().file(),
          byTrust
              ? "has the id of the "
                  + provided.service().word()
                  + " '"
                  + provided.id()
                  + "', and can take its place only if you run 'cabinet trust' on this file"
              : hidden(loser.provided(), winner));
    }
  }

  private boolean isAccepted(Claim claim) {
    return claim.plugin().isOwn() || (trust != null && trust.isTrusted(claim.digest()));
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
