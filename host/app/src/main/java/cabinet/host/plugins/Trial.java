package cabinet.host.plugins;

import cabinet.api.Activity;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.render.Renderer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Describes a plugin by loading it, on a thread that can be abandoned, in a layer that is thrown
 * away.
 */
final class Trial implements Runnable {
  static final int PATIENCE_SECONDS = 4;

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
  private final Thread thread = new Thread(this, "cabinet-plugin-trial");
  private volatile Description result = Description.hanging();
  private long deadline;

  private Trial(Plugin plugin) {
    this.plugin = plugin;
  }

  /** Returns the plugins' descriptions, in their order. */
  static List<Description> ofAll(List<Plugin> plugins) {
    List<Description> descriptions = new ArrayList<>();
    Queue<Trial> running = new ArrayDeque<>();
    for (Plugin plugin : plugins) {
      if (running.size() == AT_ONCE) {
        descriptions.add(running.remove().await());
      }
      Trial trial = new Trial(plugin);
      trial.start();
      running.add(trial);
    }
    for (Trial trial : running) {
      descriptions.add(trial.await());
    }
    return descriptions;
  }

  private void start() {
    deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    thread.setDaemon(true);
    thread.start();
  }

  private Description await() {
    try {
      TimeUnit.NANOSECONDS.timedJoin(thread, deadline - System.nanoTime());
      if (thread.isAlive() && underDebugger()) {
        thread.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Description.broken("was not examined, because the scan was interrupted");
    }
    Description description = result;
    thread.interrupt();
    return description;
  }

  private static boolean underDebugger() {
    return Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().startsWith("JDWP "));
  }

  @Override
  public void run() {
    try (PluginLayer layer = plugin.openForTrial()) {
      thread.setContextClassLoader(layer.loader());
      List<Offer> offers = new ArrayList<>();
      List<String> problems = new ArrayList<>();
      examine(layer, Activity.class, offers, problems);
      examine(layer, Renderer.class, offers, problems);
      if (offers.isEmpty() && problems.isEmpty()) {
        problems.add(
            "has no activity or renderer. Name one with 'provides' in module-info.java,"
                + " or in META-INF/services/cabinet.api.Activity.");
      }
      result = new Description(offers, problems, false);
    } catch (Throwable e) {
      result = Description.broken(Reasons.of(e));
    }
  }

  private static <S> void examine(
      PluginLayer layer, Class<S> service, List<Offer> offers, List<String> problems) {
    List<Supplier<S>> providers = layer.providers(service);
    for (int i = 0; i < providers.size(); i++) {
      try {
        S provider = providers.get(i).get();
        String version = layer.versionOf(provider.getClass());
        offers.add(
            service == Activity.class
                ? offer(i, ((Activity) provider).info(), version)
                : offer(i, ((Renderer) provider).id(), version));
      } catch (Throwable e) {
        problems.add(Reasons.of(e));
      }
    }
  }

  private static Offer offer(int position, @Nullable Info info, String jarVersion) {
    if (info == null || info.summary() == null || info.version() == null) {
      throw new Unusable("has an activity whose info() is null, or holds a null");
    }
    for (Option option : info.options()) {
      if (HOST_OPTIONS.contains(option.name())) {
        throw new Unusable(
            "declares the option --" + option.name() + ", which is Cabinet's own. Rename it.");
      }
    }
    String version = info.version().isEmpty() ? jarVersion : info.version();
    return new Offer(true, position, info.id(), info.title(), info.summary(), version);
  }

  private static Offer offer(int position, @Nullable String rendererId, String version) {
    if (rendererId == null || rendererId.isBlank() || rendererId.equals("auto")) {
      throw new Unusable("has a renderer whose id is null, blank or 'auto'");
    }
    return new Offer(false, position, rendererId, "", "", version);
  }
}
