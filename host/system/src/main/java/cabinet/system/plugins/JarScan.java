package cabinet.system.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.system.bytecode.Reach;
import cabinet.system.bytecode.ReachableCode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the host finds out about a plugin by reading its jars, with none of its code run. */
public final class JarScan {
  private final List<List<String>> byActivity = new ArrayList<>();
  private final NavigableSet<String> all = new TreeSet<>();
  private String digest = "";
  private @Nullable String problem;

  private JarScan() {}

  /**
   * Scans some jars. If they cannot be read they reach for everything, and their probe says why.
   */
  public static JarScan of(List<Path> jars) {
    return of(jars, List.of());
  }

  /** Takes the libraries that their manifests name too, some of which may be missing. */
  static JarScan of(List<Path> jars, List<Path> libraries) {
    JarScan scan = new JarScan();
    try (JarContents contents = new JarContents(jars)) {
      scan.digest = digestOf(jars);
      Map<String, NavigableSet<String>> providers = contents.providers();
      List<String> services = new ArrayList<>();
      providers.values().forEach(services::addAll);
      for (String activity : providers.getOrDefault(Activity.class.getName(), new TreeSet<>())) {
        scan.add(new ReachableCode(List.of(activity), services, contents), libraries);
      }
    } catch (IOException | RuntimeException e) {
      scan.byActivity.clear();
      Stream.of(Reach.values()).map(Reach::id).forEach(scan.all::add);
    }
    return scan;
  }

  private void add(ReachableCode code, List<Path> libraries) {
    byActivity.add(List.copyOf(Reach.namesIn(code)));
    all.addAll(byActivity.get(byActivity.size() - 1));
    for (Path library : libraries) {
      Optional<String> needed = Files.exists(library) ? Optional.empty() : code.missingClass();
      if (needed.isPresent()) {
        problem =
            "needs the class "
                + needed.get()
                + ", and the library that its manifest names is missing: "
                + library;
      }
    }
    Optional<String> newer = code.missingFromApi();
    if (newer.isPresent()) {
      problem =
          "was built for a newer Cabinet API: this one has no " + newer.get() + ". Update Cabinet.";
    }
  }

  private static String digestOf(List<Path> jars) throws IOException {
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      for (Path jar : jars) {
        try (OutputStream sink = new DigestOutputStream(OutputStream.nullOutputStream(), sha)) {
          sink.write((Files.copy(jar, sink) + " bytes").getBytes(UTF_8));
        }
      }
      return HexFormat.of().formatHex(sha.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  /** Returns what any of its activities reaches for. */
  public List<String> reaches() {
    return List.copyOf(all);
  }

  /** Returns the text that stands for the content of the jars. */
  public String digest() {
    return digest;
  }

  /** Adds what it found to a description. Providers are in the order of their classes' names. */
  PluginContents addTo(PluginContents found) {
    long activities = found.providers().stream().filter(ProviderInfo::isActivity).count();
    List<ProviderInfo> providers = new ArrayList<>();
    for (ProviderInfo each : found.providers()) {
      boolean matched = activities == byActivity.size() && each.position() < activities;
      providers.add(
          each.reaching(
              !each.isActivity()
                  ? List.of()
                  : matched ? byActivity.get(each.position()) : reaches()));
    }
    return new PluginContents(providers, found.problems(), found.hangs(), digest);
  }

  /** Returns why it would fail in play, though it loads. */
  Optional<String> problem() {
    return Optional.ofNullable(problem);
  }
}
