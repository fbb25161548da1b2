package cabinet.host.cds;

import static java.nio.charset.StandardCharsets.UTF_8;

import cabinet.api.Activity;
import cabinet.api.render.Format;
import cabinet.api.render.Frame;
import cabinet.api.render.Renderer;
import cabinet.engine.facts.Json;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Run;
import cabinet.engine.session.DirectWorker;
import cabinet.system.child.Sandbox;
import cabinet.system.files.Installation;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import cabinet.system.plugins.RendererEntry;
import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.reflect.Proxy;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads what a start may need, for {@code -XX:ArchiveClassesAtExit}. It draws each bundled activity
 * with each renderer. It has no terminal and opens no window, so it loads the classes for those by
 * name.
 */
public final class CdsWarmup {
  private static final int TIME_LIMIT_MINUTES = 4;
  private static final String CLASS = ".class";
  private static final String DESKTOP = "java.desktop";

  /**
   * How the names start: ours, the part of JLine that is used, and what Java opens a window with.
   */
  private static final List<String> WANTED =
      List.of(
          "cabinet/",
          "org/jline/nativ/",
          "org/jline/utils/Signals",
          "org/jline/utils/Log",
          "java/awt/",
          "sun/awt/",
          "sun/font/",
          "sun/java2d/",
          "sun/lwawt/");

  /** Every start maps the whole archive, so these, which few commands use, stay out of it. */
  private static final List<String> RARE =
      List.of(
          "cabinet/engine/remote/",
          "cabinet/serve/",
          "cabinet/system/bytecode/",
          "cabinet/system/source/",
          "cabinet/tools/authoring/",
          "cabinet/tools/check/",
          "cabinet/tools/course/",
          "cabinet/tools/export/",
          "cabinet/tools/gif/",
          "cabinet/tools/junit/",
          "cabinet/tools/marking/",
          "cabinet/tools/submission/",
          "cabinet/ui/replay/");

  /** A class whose loader has been collected is left out of the archive. */
  private static final List<Object> KEPT = new ArrayList<>();

  private CdsWarmup() {}

  /** Takes a cache folder, and then {@code text} or {@code window}. */
  public static void main(String[] args) throws IOException {
    // Nobody is watching this process, so a plugin that hangs must not keep it alive.
    CompletableFuture.delayedExecutor(TIME_LIMIT_MINUTES, TimeUnit.MINUTES)
        .execute(() -> Runtime.getRuntime().halt(1));
    // As it starts, JLine asks for a logger and reads text, and it catches signals with a proxy.
    KEPT.add(
        new BufferedReader(new InputStreamReader(InputStream.nullInputStream(), UTF_8)).read());
    KEPT.add(
        Proxy.newProxyInstance(
            null, new Class<?>[] {Runnable.class}, (self, method, with) -> null));
    KEPT.add(System.getLogger("warm-up").isLoggable(System.Logger.Level.DEBUG));
    // A start needs these of Java's own classes, and drawing does not.
    KEPT.addAll(
        List.of(
            System.getenv(),
            new LinkedBlockingQueue<>(),
            new CountDownLatch(1),
            new Semaphore(1),
            new AtomicReference<>(),
            ConcurrentHashMap.newKeySet()));
    FileChannel.open(Installation.plugins().resolveSibling("cabinet.jar")).close();
    // So does starting a child.
    KEPT.add(new Sandbox(System.getenv()).obstacle());
    boolean withWindow = args[1].equals("window");
    Catalogue catalogue = Catalogue.ofOwn(Installation.plugins(), Path.of(args[0]));
    List<Renderer> renderers = new ArrayList<>();
    for (RendererEntry entry : catalogue.renderers()) {
      Renderer renderer = entry.load();
      if (withWindow || !needsDesktop(renderer)) {
        renderers.add(renderer);
        loadJar(entry.file(), renderer);
      }
    }
    for (ActivityEntry entry : catalogue.activities()) {
      Activity activity = entry.load();
      KEPT.add(activity);
      renderers.forEach(renderer -> draw(activity, renderer));
    }
    loadJar(Installation.plugins().resolveSibling("cabinet.jar"), catalogue);
    if (withWindow) {
      try (ModuleReader desktop = ModuleFinder.ofSystem().find(DESKTOP).orElseThrow().open();
          Stream<String> names = desktop.list()) {
        names.forEach(name -> load(name, null));
      }
    }
  }

  private static boolean needsDesktop(Renderer renderer) {
    return ModuleLayer.boot()
        .findModule(DESKTOP)
        .filter(renderer.getClass().getModule()::canRead)
        .isPresent();
  }

  private static void draw(Activity activity, Renderer renderer) {
    try {
      Run run = new Launch(DirectWorker.playable(activity), Map.of(), 1).start(MemoryDisk.empty());
      run.advance(1000);
      KEPT.add(Json.write(run.facts().values()));
      Frame frame = Frame.of(activity.info().title(), run.scene()).build();
      for (Format format : Format.values()) {
        KEPT.add(renderer.capture(frame, format, 160, 48));
      }
    } catch (RuntimeException | Error e) {
      // With no desktop libraries, say, there are no pictures. The rest is still worth archiving.
    }
  }

  private static void loadJar(Path jar, Object member) throws IOException {
    KEPT.add(member);
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        load(entry.getName(), member.getClass().getClassLoader());
      }
    } catch (FileNotFoundException e) {
      // It is a folder of jars, and what drawing has loaded of it will do.
    }
  }

  private static void load(String entry, @Nullable ClassLoader loader) {
    if (entry.endsWith(CLASS)
        && WANTED.stream().anyMatch(entry::startsWith)
        && RARE.stream().noneMatch(entry::startsWith)) {
      try {
        Class<?> type = Class.forName(entry.replace(CLASS, "").replace('/', '.'), false, loader);
        // Only linked classes are archived, and reflection links one without running it.
        KEPT.add(type.getDeclaredConstructors());
      } catch (ClassNotFoundException | LinkageError e) {
        // It is for another platform, so no start here will need it.
      }
    }
  }
}
