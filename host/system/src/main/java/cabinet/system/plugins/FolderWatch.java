package cabinet.system.plugins;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.List;

/**
 * Reports when a plugin is added, replaced or removed. It sleeps until the platform wakes it, and
 * looks twice a second where the platform cannot.
 */
public final class FolderWatch implements AutoCloseable {
  private static final long POLL_MILLIS = 500;

  /** A copy makes a burst of events, which this much waiting turns into a few. */
  private static final long SETTLE_MILLIS = 120;

  private final List<Path> folders;
  private final Runnable onChange;
  private final Thread thread = new Thread(this::watch, "cabinet-folder-watch");
  private volatile boolean closed;
  private List<String> seen;

  private FolderWatch(List<Path> folders, Runnable onChange) {
    this.folders = folders.stream().map(Path::toAbsolutePath).toList();
    this.onChange = onChange;
    seen = stamps();
  }

  /**
   * Watches some folders, which need not exist yet.
   *
   * @param onChange called on the watch's own thread
   */
  public static FolderWatch start(List<Path> folders, Runnable onChange) {
    FolderWatch watch = new FolderWatch(folders, onChange);
    watch.thread.setDaemon(true);
    watch.thread.start();
    return watch;
  }

  /** Stops watching, without waiting for a call that is under way. */
  @Override
  public void close() {
    closed = true;
    thread.interrupt();
  }

  private void watch() {
    try {
      // On macOS the JDK's service is itself a poll, and too slow a one.
      if (!System.getProperty("os.name").startsWith("Mac")) {
        listen();
      }
      while (!closed) {
        reportChange();
        Thread.sleep(POLL_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns when closed, or when the platform has no more watches to give. */
  private void listen() throws InterruptedException {
    try (WatchService service = FileSystems.getDefault().newWatchService()) {
      while (!closed) {
        for (Path folder : folders) {
          register(service, folder);
        }
        reportChange();
        WatchKey key = service.take();
        Thread.sleep(SETTLE_MILLIS);
        for (; key != null; key = service.poll()) {
          key.pollEvents();
          key.reset();
        }
      }
    } catch (IOException e) {
      // The caller polls instead.
    }
  }

  /** Watches a folder and its sub-folders, or the nearest folder above one that is missing. */
  private static void register(WatchService service, Path folder) throws IOException {
    Path nearest = folder;
    while (!Files.isDirectory(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (!nearest.equals(folder)) {
      nearest.register(service, ENTRY_CREATE);
      if (Files.isDirectory(nearest.resolve(nearest.relativize(folder).getName(0)))) {
        register(service, folder);
      }
      return;
    }
    folder.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
    for (Path child : PluginFile.visibleChildren(folder)) {
      if (Files.isDirectory(child)) {
        child.register(service, ENTRY_CREATE, ENTRY_DELETE, ENTRY_MODIFY);
      }
    }
  }

  private void reportChange() {
    List<String> now = stamps();
    if (!now.equals(seen) && !closed) {
      seen = now;
      onChange.run();
    }
  }

  private List<String> stamps() {
    List<String> stamps = new ArrayList<>();
    for (Path folder : folders) {
      try {
        for (PluginFile plugin : PluginFile.in(folder)) {
          stamps.add(plugin.path() + " " + plugin.stamp());
        }
      } catch (IOException e) {
        stamps.add(folder + " unreadable");
      }
    }
    return stamps;
  }
}
