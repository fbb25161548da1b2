package cabinet.system.plugins;

import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How plugins that are not in the cache come to be described.
 *
 * @param children where their code runs, or null to run it in this process
 * @param scans whether their bytecode is scanned too, which is left until somebody wants to know
 * @param isOwn whether they are the product's own
 */
record Examiner(@Nullable ChildProbes children, boolean scans, boolean isOwn) {
  /** Returns the plugins' descriptions, in their order. */
  List<PluginContents> describe(List<Plugin> plugins) {
    for (Plugin plugin : plugins) {
      plugin.findLibraries();
    }
    if (!scans) {
      return PluginProbe.ofAll(plugins);
    }
    // The scan runs beside the probes, which mostly wait.
    Supervisor scanner = new Supervisor("cabinet-scan");
    Supervisor.Call<List<JarScan>> scanning =
        scanner.start(
            () ->
                plugins.stream()
                    .map(plugin -> JarScan.of(plugin.jars(), plugin.libraries()))
                    .toList());
    scanner.release();
    List<PluginContents> found =
        children == null ? PluginProbe.ofAll(plugins) : inChildren(children, plugins);
    List<JarScan> scanned = scanning.await(TimeLimit.NONE, null);
    for (int i = 0; i < found.size(); i++) {
      Optional<String> problem =
          isOwn || found.get(i).providers().isEmpty() ? Optional.empty() : scanned.get(i).problem();
      found.set(i, scanned.get(i).addTo(problem.map(PluginContents::broken).orElse(found.get(i))));
    }
    return found;
  }

  /** A child could only say that a jar is not there, so the host names the cause itself. */
  private static List<PluginContents> inChildren(ChildProbes children, List<Plugin> plugins) {
    List<Optional<String>> reasons = plugins.stream().map(Plugin::whyUnreadable).toList();
    List<Plugin> readable = new ArrayList<>();
    for (int i = 0; i < plugins.size(); i++) {
      if (reasons.get(i).isEmpty()) {
        readable.add(plugins.get(i));
      }
    }
    Iterator<PluginContents> described = children.describe(readable).iterator();
    List<PluginContents> found = new ArrayList<>();
    for (Optional<String> reason : reasons) {
      found.add(reason.map(PluginContents::broken).orElseGet(described::next));
    }
    return found;
  }

  /** Returns whether a failure can have no cause outside the plugin, and so would come again. */
  boolean failuresRepeat() {
    return children != null && children.isConfined();
  }
}
