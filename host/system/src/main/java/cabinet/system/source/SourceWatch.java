package cabinet.system.source;

import cabinet.api.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Compiles source again whenever it, a resource or a library has been saved, on a thread of its
 * own.
 */
public final class SourceWatch {
  private static final int LOOK_EVERY_MILLIS = 150;

  private final Sources sources;
  private final Consumer<Build> compiled;
  private final Consumer<String> failed;
  private Build build;
  private boolean broken;
  private Map<Path, String> known;

  private SourceWatch(Build build, Consumer<Build> compiled, Consumer<String> failed) {
    this.sources = build.source();
    this.build = build;
    this.compiled = compiled;
    this.failed = failed;
    known = stamps();
  }

  /** Watches until the process ends, and hands on each new build or the compiler's messages. */
  public static void start(Build build, Consumer<Build> compiled, Consumer<String> failed) {
    Thread thread = new Thread(new SourceWatch(build, compiled, failed)::watch, "cabinet-source");
    thread.setDaemon(true);
    thread.start();
  }

  /** An editor saves in several steps, so a change counts once it has stood still for a look. */
  private void watch() {
    for (Map<Path, String> last = known; ; ) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(LOOK_EVERY_MILLIS));
      Map<Path, String> now = stamps();
      if (now.equals(last) && !now.equals(known)) {
        broken = !compile();
        // Other files may matter now, which is no change to them.
        known = stamps();
        known.replaceAll(now::getOrDefault);
      }
      last = now;
    }
  }

  private boolean compile() {
    try {
      build = sources.compile();
    } catch (BadInput e) {
      failed.accept(String.valueOf(e.getMessage()));
      return false;
    } catch (RuntimeException | StackOverflowError e) {
      failed.accept("The compiler failed: " + e);
      return false;
    }
    compiled.accept(build);
    return true;
  }

  private Map<Path, String> stamps() {
    Map<Path, String> stamps = new HashMap<>();
    List<Path> files = new ArrayList<>(build.resources().values());
    build.sources().forEach(file -> files.add(file.path()));
    if (broken && !sources.isFolder()) {
      // The error may be in a neighbour that no build has used yet.
      Sources.in(sources.path().resolveSibling("")).stream()
          .filter(Sources::isJava)
          .forEach(files::add);
    }
    try {
      files.addAll(sources.javaFiles());
      files.addAll(sources.jars());
      // A picture or a sound may have been missing. Other new files may be the game's own output.
      sources.resources(build.sources()).values().stream()
          .filter(NamedFiles::isMedia)
          .forEach(files::add);
    } catch (BadInput unreadable) {
      stamps.put(sources.path(), String.valueOf(unreadable.getMessage()));
    }
    for (Path file : files) {
      try {
        stamps.put(file, Files.getLastModifiedTime(file) + " " + Files.size(file));
      } catch (IOException e) {
        stamps.put(file, "missing");
      }
    }
    return stamps;
  }
}
