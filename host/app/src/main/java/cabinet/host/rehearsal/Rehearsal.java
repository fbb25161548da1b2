package cabinet.host.rehearsal;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.host.plugins.ActivityEntry;
import cabinet.host.plugins.Catalogue;
import cabinet.host.plugins.RendererEntry;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads what a start may need, for {@code -XX:ArchiveClassesAtExit}. It draws each bundled activity
 * with each renderer. It has no terminal and opens no window, so it loads the classes for those by
 * name.
 */
public final class Rehearsal implements Disk {
  private static final int PATIENCE_MINUTES = 4;
  private static final String CLASS = ".class";

  /** Where Java keeps the classes that open a window, by module and then by the start of a name. */
  private static final Map<String, List<String>> SYSTEM_CLASSES =
      Map.of(
          "java.desktop",
          List.of("java/awt/", "sun/awt/", "sun/java2d/", "sun/font/", "sun/lwawt/"),
          "java.base",
          List.of("java/util/concurrent/locks/"));

  /** A class whose loader has been collected is left out of the archive. */
  private static final List<Object> KEPT = new ArrayList<>();

  private Rehearsal() {}

  /** Rehearses, with the cache folder that is the one argument. */
  public static void main(String[] args) throws IOException {
    // Nobody is watching this process, so a plugin that hangs must not keep it alive.
    CompletableFuture.delayedExecutor(PATIENCE_MINUTES, TimeUnit.MINUTES)
        .execute(() -> Runtime.getRuntime().halt(1));
    // JLine asks for a logger as it starts.
    KEPT.add(System.getLogger("rehearsal").isLoggable(System.Logger.Level.DEBUG));
    Catalogue catalogue = Catalogue.scan(List.of(Catalogue.bundledFolder()), Path.of(args[0]));
    List<Renderer> renderers = new ArrayList<>();
    for (RendererEntry entry : catalogue.renderers()) {
      Renderer renderer = entry.load();
      renderers.add(renderer);
      loadJar(entry.file(), renderer);
    }
    for (ActivityEntry entry : catalogue.activities()) {
      Activity activity = entry.load();
      loadJar(entry.file(), activity);
      for (Renderer renderer : renderers) {
        try {
          draw(activity, renderer);
        } catch (RuntimeException | Error e) {
          // With no fonts, say, there are no pictures. The rest is still worth archiving.
        }
      }
    }
    loadJar(Catalogue.bundledFolder().resolveSibling("cabinet.jar"), catalogue);
    for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
      loadSystem(module);
    }
  }

  private static void draw(Activity activity, Renderer renderer) {
    Run run = new Launch(activity, Map.of(), 1).start(new Rehearsal());
    run.advance(1000);
    KEPT.add(Json.write(run.facts().values()));
    Frame frame = Frame.of(activity.info().title(), run.scene()).build();
    for (Format format : Format.values()) {
      KEPT.add(renderer.capture(frame, format, 160, 48));
    }
  }

  private static void loadJar(Path jar, Object member) throws IOException {
    KEPT.add(member);
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      zip.stream()
          .map(ZipEntry::getName)
          .forEach(it -> load(it, member.getClass().getClassLoader()));
    }
  }

  private static void loadSystem(ModuleReference module) throws IOException {
    for (String prefix : SYSTEM_CLASSES.getOrDefault(module.descriptor().name(), List.of())) {
      try (ModuleReader reader = module.open();
          Stream<String> names = reader.list()) {
        names.filter(it -> it.startsWith(prefix)).forEach(it -> load(it, null));
      }
    }
  }

  private static void load(String entry, @Nullable ClassLoader loader) {
    if (entry.endsWith(CLASS) && !entry.contains("-")) {
      try {
        Class<?> type = Class.forName(entry.replace(CLASS, "").replace('/', '.'), false, loader);
        // Only linked classes are archived, and reflection links one without running it.
        KEPT.add(type.getDeclaredConstructors());
      } catch (ClassNotFoundException | LinkageError e) {
        // It is for another platform, so no start here will need it.
      }
    }
  }

  @Override
  public byte[] read(String name) {
    throw new BadInput("a rehearsal has no files");
  }

  @Override
  public void write(Map<String, byte[]> files) {
    throw new BadInput("a rehearsal has no files");
  }
}
