package cabinet.e2e.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import cabinet.e2e.Product.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * {@code frozen/1} holds what release 1.0 stored. Every later release must open it, so those files
 * are never changed: a new format gets a folder of its own.
 */
class StoredFormatsIT {
  private static final Path FROZEN =
      Product.checkout().resolve("host/dist/src/test/resources/frozen/1");

  @TempDir Path scratch;

  @Test
  void aRecordingOfEachActivityComesOutAsItDid() throws IOException {
    List<Path> recordings;
    try (Stream<Path> all = Files.list(FROZEN.resolve("recordings"))) {
      recordings = all.toList();
    }
    assertThat(recordings).hasSizeGreaterThanOrEqualTo(8);
    for (Path recording : recordings) {
      assertThat(recording).content().contains("\n@checksum ");
      Result result = new Product(scratch).run("run", recording.toString());
      assertThat(result.status()).as("%s: %s", recording, result.err()).isZero();
    }
  }

  @Test
  void aHomeFolderOpensWhole() throws IOException {
    Product product = new Product(scratch);
    Path home = FROZEN.resolve("home");
    try (Stream<Path> all = Files.walk(home)) {
      for (Path file : all.toList()) {
        Files.copy(file, product.home().resolve(home.relativize(file).toString()));
      }
    }
    Files.writeString(scratch.resolve("own.xsb"), "; Mine\n#####\n#@$.#\n#####\n");
    List<Result> results =
        List.of(
            product.run("run", "tetris", "--resume"),
            product.run("scores", "--json"),
            product.run("snake", "--help"),
            product.run("sokoban"));
    assertThat(results).allMatch(result -> result.status() == 0 && result.err().isEmpty());
    assertThat(results.get(0).out()).contains("\"seed\":7,\"time\":1200");
    assertThat(results.get(1).out()).contains("\"measure\":\"pushes\",\"value\":1,\"hints\":false");
    assertThat(results.get(2).out()).containsPattern("up +I ");
    assertThat(results.get(3).out()).contains("#@$.#");
  }
}
