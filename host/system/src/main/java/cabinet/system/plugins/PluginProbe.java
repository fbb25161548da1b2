package cabinet.system.plugins;

import cabinet.api.Activity;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.ActivityFailure;
import cabinet.system.os.Supervisor;
import cabinet.system.os.TimeLimit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what a plugin provides by loading it, under supervision, in a layer that is thrown
 * away.
 */
final class PluginProbe implements Supplier<PluginContents> {
  static final int LIMIT_SECONDS = 4;

  static final String NOTHING =
      "has no activity or renderer. Name one with 'provides' in module-info.java,"
          + " or in META-INF/services/cabinet.api.Activity.";

  /** Enough that a few hanging plugins cost one wait, and too few to starve each other. */
  private static final int AT_ONCE = 4;

  private static final Set<String> HOST_OPTIONS =
      Set.of(
          "renderer",
          "plugins",
          "seed",
          "record",
          "new",
          "resume",
          "theme",
          "help",
          "version",
          "debug",
          "script",
          "trace",
          "screen",
          "terminal",
          "png",
          "think",
          "timeout",
          "ansi",
          "overwrite");

  private final Plugin plugin;
  private final Supervisor.Call<PluginContents> call;

  private PluginProbe(Plugin plugin) {
    this.plugin = plugin;
    Supervisor supervisor = new Supervisor("cabinet-plugin-probe");
    call = supervisor.start(this);
    supervisor.release();
  }

  /** Returns the plugins' descriptions, in their order. */
  static List<PluginContents> ofAll(List<Plugin> plugins) {
    List<PluginContents> descriptions = new ArrayList<>();
    for (Iterator<PluginContents> found = inTurn(plugins); found.hasNext(); ) {
      descriptions.add(found.next());
    }
    return descriptions;
  }

  /** Does the same, giving each description as soon as it and those before it are there. */
  static Iterator<PluginContents> inTurn(List<Plugin> plugins) {
    Iterator<Plugin> waiting = plugins.iterator();
    Queue<PluginProbe> running = new ArrayDeque<>();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return waiting.hasNext() || !running.isEmpty();
      }

      @Override
      public PluginContents next() {
        while (waiting.hasNext() && running.size() < AT_ONCE) {
          running.add(new PluginProbe(waiting.next()));
        }
        return running.remove().await();
      }
    };
  }

  private PluginContents await() {
    try {
      return call.await(TimeLimit.hangAfter(LIMIT_SECONDS * 1000L), null);
    } catch (ActivityFailure e) {
      if (e.kind() != ActivityFailure.Kind.HANG) {
        throw e;
      }
      return PluginContents.hanging();
    }
  }

  @Override
  public PluginContents get() {
    try (PluginLayer layer = plugin.openForProbe()) {
      Thread.currentThread().setContextClassLoader(layer.loader());
      List<ProviderInfo> providers = new ArrayList<>();
      List<String> problems = new ArrayList<>();
      for (Service service : Service.values()) {
        examine(layer, service, providers, problems);
      }
      if (providers.isEmpty() && problems.isEmpty()) {
        problems.add(NOTHING);
      }
      return new PluginContents(providers, problems, false, "");
    } catch (Throwable e) {
      return PluginContents.broken(LoadErrors.of(e));
    }
  }

  private static void examine(
      PluginLayer layer, Service service, List<ProviderInfo> providers, List<String> problems) {
    List<? extends Supplier<?>> found = layer.providers(service.type());
    for (int i = 0; i < found.size(); i++) {
      try {
        Object provider = found.get(i).get();
        String version = layer.versionOf(provider.getClass());
        providers.add(
            service == Service.ACTIVITY
                ? describe(i, ((Activity) provider).info(), version)
                : describe(service, i, service.idOf(provider), version));
      } catch (Throwable e) {
        problems.add(LoadErrors.of(e));
      }
    }
  }

  private static ProviderInfo describe(int position, @Nullable Info info, String jarVersion) {
    if (info == null || info.summary() == null || info.version() == null) {
      throw new UnusablePlugin("has an activity whose info() is null, or holds a null");
    }
    for (Option option : info.options()) {
      if (HOST_OPTIONS.contains(option.name())) {
        throw new UnusablePlugin(
            "declares the option --" + option.name() + ", which is Cabinet's own. Rename it.");
      }
    }
    String version = info.version().isEmpty() ? jarVersion : info.version();
    return new ProviderInfo(
        Service.ACTIVITY, position, info.id(), info.title(), info.summary(), version, List.of());
  }

  private static ProviderInfo describe(
      Service service, int position, @Nullable String id, String version) {
    if (id == null || id.isBlank() || id.equals("auto")) {
      throw new UnusablePlugin("has a " + service.word() + " whose id is null, blank or 'auto'");
    }
    return new ProviderInfo(service, position, id, "", "", version, List.of());
  }
}
