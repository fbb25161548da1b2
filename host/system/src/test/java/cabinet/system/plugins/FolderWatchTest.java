package cabinet.system.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderWatchTest {
  private final Semaphore changes = new Semaphore(0);

  @Test
  void followsAFolderFromBeforeItExists(@TempDir Path root) throws Exception {
    Path folder = root.resolve("not/yet/plugins");
    Path jar = folder.resolve("a.jar");
    Path library = folder.resolve("game/b.jar");
    FolderWatch watch = FolderWatch.start(List.of(folder), changes::release);
    try (watch) {
      drop(root, jar, "first");
      awaitChange();
      drop(root, jar, "other");
      awaitChange();
      drop(root, library, "first");
      awaitChange();
      Files.writeString(library, "more", StandardOpenOption.APPEND);
      awaitChange();
      Files.delete(jar);
      awaitChange();
    }
  }

  @Test
  void otherFilesAndAClosedWatchReportNothing(@TempDir Path folder) throws Exception {
    FolderWatch watch = FolderWatch.start(List.of(folder), changes::release);
    Files.writeString(folder.resolve("a.jar.part"), "half");
    assertThat(changes.tryAcquire(300, TimeUnit.MILLISECONDS)).isFalse();
    watch.close();
    Files.writeString(folder.resolve("a.jar"), "whole");
    assertThat(changes.tryAcquire(300, TimeUnit.MILLISECONDS)).isFalse();
  }

  /** Moves a whole file into place, so that it makes one change. */
  private static void drop(Path root, Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    Path draft = Files.writeString(root.resolve("draft"), content);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private void awaitChange() throws InterruptedException {
    assertThat(changes.tryAcquire(30, TimeUnit.SECONDS)).isTrue();
  }
}
