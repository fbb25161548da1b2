package cabinet.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher's class-data archive, in a copy of the product that has none yet. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "cabinet.cmd makes no archive")
class ClassArchiveIT {
  private static final String FROM_ARCHIVE = "cabinet.host.Main source: shared objects file";

  @TempDir private Path scratch;

  @Test
  void itIsMadeUnseenDespiteAStaleLockUsedFromAnyFolderAndPassedOverOnceCutShortOrDamaged()
      throws Exception {
    assumeTrue(System.getProperty("java.vm.info").contains("sharing"), "this Java has archives");
    Product product = new Product(scratch);
    Path copy = copyOfProduct();
    Path store = copy.resolve(".class-data");
    Process killed = new ProcessBuilder("true").start();
    killed.waitFor();
    Files.writeString(Files.createDirectory(store).resolve("lock"), killed.pid() + "\n");
    Product.Result first = product.run(product.command().command("copy/bin/cabinet", "list"), "");
    assertThat(first.err()).isEmpty();
    awaitArchive(store);

    assertThat(listFromElsewhere(product, "sound")).isEqualTo(first);
    assertThat(scratch.resolve("sound")).content().contains(FROM_ARCHIVE);

    Path archive = store.resolve("text.jsa");
    FileTime time = Files.getLastModifiedTime(archive);
    assertThat(archive.toFile().setWritable(true)).isTrue();
    Files.write(archive, Arrays.copyOf(Files.readAllBytes(archive), (int) Files.size(archive) / 2));
    Files.setLastModifiedTime(archive, time);
    assertThat(listFromElsewhere(product, "short")).isEqualTo(first);
    awaitArchive(store);
    assertThat(listFromElsewhere(product, "remade")).isEqualTo(first);
    assertThat(scratch.resolve("remade")).content().contains(FROM_ARCHIVE);

    // With the lock held no second archive is begun, which would outlive this folder.
    Files.writeString(store.resolve("lock"), ProcessHandle.current().pid() + "\n");
    byte[] bytes = Files.readAllBytes(archive);
    Arrays.fill(bytes, bytes.length / 100, bytes.length, (byte) 0x55);
    assertThat(archive.toFile().setWritable(true)).isTrue();
    Files.write(archive, bytes);
    assertThat(listFromElsewhere(product, "damaged")).isEqualTo(first);
    assertThat(scratch.resolve("damaged")).content().doesNotContain(FROM_ARCHIVE);
  }

  private static void awaitArchive(Path store) throws Exception {
    for (int tenths = 0; tenths < 1200 && !isFinished(store); tenths++) {
      Thread.sleep(100);
    }
  }

  private static boolean isFinished(Path store) throws IOException {
    Path note = store.resolve("text.made-for");
    return Files.exists(note)
        && Files.readAllLines(note).contains(Long.toString(Files.size(store.resolve("text.jsa"))))
        && !Files.exists(store.resolve("lock"));
  }

  private Product.Result listFromElsewhere(Product product, String log) {
    ProcessBuilder command = product.command().command("../copy/bin/cabinet", "list");
    command.environment().put("CABINET_JAVA_OPTS", "-Xlog:class+load:file=../" + log);
    return product.run(command.directory(product.home().toFile()), "");
  }

  private Path copyOfProduct() throws IOException {
    Path copy = scratch.resolve("copy");
    for (String name :
        List.of("cabinet.jar", "bin/cabinet", "lib/make-archive", "plugins/cabinet-snake.jar")) {
      Files.createDirectories(copy.resolve(name).getParent());
      Files.copy(Product.folder().resolve(name), copy.resolve(name));
    }
    return copy;
  }
}
