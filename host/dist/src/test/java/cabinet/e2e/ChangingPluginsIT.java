package cabinet.e2e;

import static cabinet.e2e.Samples.titled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.system.plugins.ActivityEntry;
import cabinet.system.plugins.Catalogue;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real jars that change under the catalogue, which is called as the open menu calls it. */
class ChangingPluginsIT {
  private static final PluginJar NAMED = Samples.readingItsName();

  @TempDir private Path folder;
  @TempDir private Path cache;

  private Catalogue scan() {
    return Catalogue.ofOwn(folder, cache);
  }

  private List<String> ids() {
    return scan().activities().stream().map(ActivityEntry::id).toList();
  }

  private Path write(String id) {
    return NAMED.with("about", id + " ").writeTo(folder.resolve("game.jar"));
  }

  @Test
  void aHalfCopiedJarIsTriedAgain() throws IOException {
    Files.write(folder.resolve("game.jar"), Arrays.copyOf(NAMED.bytes(), 500));
    assertThat(scan().problems()).hasSize(1);
    write("whole");
    assertThat(ids()).containsExactly("whole");
    assertThat(scan().problems()).isEmpty();
  }

  @Test
  void aJarOfTheSameSizeAndTimeIsStillNoticed() throws IOException {
    Path jar = write("abc");
    FileTime time = Files.getLastModifiedTime(jar);
    long size = Files.size(jar);
    assertThat(ids()).containsExactly("abc");
    Files.setLastModifiedTime(write("xyz"), time);
    assertThat(jar).hasSize(size);
    assertThat(ids()).containsExactly("xyz");
  }

  @Test
  void aLoadedPluginOutlivesItsJar() throws IOException {
    Path jar = write("first");
    Activity playing = scan().activities().get(0).load();
    ActivityEntry notLoaded = scan().activities().get(0);
    write("second");
    assertThat(playing.info().id()).isEqualTo("first");
    assertThatThrownBy(notLoaded::load)
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("changed");
    Files.delete(jar);
    assertThat(playing.getClass().getResource("Game$1.class").openStream()).isNotEmpty();
    assertThat(ids()).isEmpty();
  }

  @Test
  void aWarmScanRunsNoPluginCode() throws IOException {
    Path trace = cache.resolve("trace");
    String touch = "new java.io.File(\"%s\").mkdir();".formatted(trace);
    Samples.plain(touch + titled("spy")).writeTo(folder.resolve("spy.jar"));
    assertThat(ids()).containsExactly("spy");
    Files.delete(trace);
    assertThat(ids()).containsExactly("spy");
    assertThat(trace).doesNotExist();
  }

  @Test
  void aDamagedOrUnusableCacheChangesNothing() throws IOException {
    write("steady");
    scan();
    Path file = filesIn(cache).get(0);
    Random random = new Random(5);
    for (int i = 0; i < 60; i++) {
      byte[] bytes = Files.readAllBytes(file);
      int at = random.nextInt(bytes.length);
      bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
      Files.write(file, i % 3 == 0 ? Arrays.copyOf(bytes, at) : bytes);
      assertThat(ids()).containsExactly("steady");
    }
    Catalogue withNoCache = Catalogue.ofOwn(folder, file.resolve("under-a-file"));
    assertThat(withNoCache.activities().get(0).load().info().id()).isEqualTo("steady");
  }

  @Test
  void anyDamageToAJarGivesItsActivityOrAProblem() throws IOException {
    byte[] whole = Samples.modular(titled("sturdy")).bytes();
    Random random = new Random(7);
    for (int i = 0; i < 150; i++) {
      byte[] bytes = whole.clone();
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      Catalogue catalogue = Catalogue.of(Files.write(folder.resolve("x.jar"), bytes), cache);
      assertThat(catalogue.activities().size() + catalogue.problems().size()).isOne();
    }
    assertThat(cache).isEmptyDirectory();
  }

  @Test
  void twoHundredReplacementsLeakNeitherMemoryNorFiles() throws Exception {
    assumeTrue(Files.isDirectory(Path.of("/proc/self/fd")), "open files are counted in /proc");
    List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
    for (int i = 0; i < 200; i++) {
      write("take" + i);
      loaders.add(new WeakReference<>(loaderOfTheOnlyActivity("take" + i)));
    }
    for (int tries = 0; tries < 50 && openCopies() > 0; tries++) {
      System.gc();
      Thread.sleep(50);
    }
    assertThat(openCopies()).isZero();
    assertThat(loaders).allMatch(loader -> loader.refersTo(null));
    assertThat(filesIn(cache)).hasSize(1);
  }

  private ClassLoader loaderOfTheOnlyActivity(String id) throws IOException {
    Activity activity = scan().activities().get(0).load();
    assertThat(activity.info().id()).isEqualTo(id);
    assertThat(openCopies()).isPositive();
    return activity.getClass().getClassLoader();
  }

  private long openCopies() throws IOException {
    long count = 0;
    for (Path descriptor : filesIn(Path.of("/proc/self/fd"))) {
      try {
        count += Files.readSymbolicLink(descriptor).startsWith(cache) ? 1 : 0;
      } catch (NoSuchFileException e) {
        // It was closed after it was listed.
      }
    }
    return count;
  }

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
