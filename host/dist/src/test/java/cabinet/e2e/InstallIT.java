package cabinet.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The product as people get it: a zip to unpack anywhere, or a jar to run. */
class InstallIT {
  private static final List<String> ACTIVITIES =
      List.of(
          "cmyk",
          "dots-and-boxes",
          "pixel-art",
          "rpssl",
          "shape-invasion",
          "snake",
          "sokoban",
          "tetris");

  @TempDir private Path scratch;

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "tests the Unix launcher")
  void theZipWorksAnywhereThroughLinks() throws IOException {
    Installed.require("unzip");
    Product product = new Product(scratch);
    Path zip = Path.of(Product.folder() + "-" + System.getProperty("cabinet.version") + ".zip");
    Path place = scratch.resolve("my games é");
    ProcessBuilder unzip =
        product.command().command("unzip", "-q", zip.toString(), "-d", place.toString());
    assertThat(product.run(unzip, "").status()).isZero();
    Path unpacked = place.resolve("cabinet");
    Path relative = Files.createDirectory(scratch.resolve("bin")).resolve("cab");
    Files.createSymbolicLink(relative, Path.of("../my games é/cabinet/bin/cabinet"));
    Path link = Files.createSymbolicLink(scratch.resolve("play"), relative);
    Files.delete(unpacked.resolve("plugins/cabinet-cmyk.jar"));
    // With this lock held no class-data archive is begun, which would outlive the folder.
    Files.createFile(Files.createDirectory(unpacked.resolve(".class-data")).resolve("lock"));

    ProcessBuilder list = product.command().command(link.toString(), "list", "--json");
    Listing listing = Listing.of(product.run(list, ""));

    assertThat(listing.all("activities", "id")).isEqualTo(ACTIVITIES.subList(1, ACTIVITIES.size()));
    assertThat(listing.activity("snake", "file"))
        .isEqualTo(unpacked.toRealPath() + "/plugins/cabinet-snake.jar");
    assertThat(unpacked.resolve("NOTICE")).content().contains("JLine", "Redistribution");
    for (String library : List.of("api", "engine", "testkit")) {
      assertThat(unpacked.resolve("lib/cabinet-" + library + ".jar")).isNotEmptyFile();
      assertThat(unpacked.resolve("lib/cabinet-" + library + "-sources.jar")).isNotEmptyFile();
    }
  }

  @Test
  void aPluginCompilesWithAllOfLibOnItsClassPath() throws IOException {
    try (Stream<Path> lib = Files.list(Product.folder().resolve("lib"))) {
      PluginJar jar = PluginJar.compile(lib.toList(), Samples.game(Samples.titled("mine"), "0"));
      assertThat(new String(jar.bytes(), ISO_8859_1))
          .contains("sample/")
          .doesNotContain("cabinet/");
    }
  }

  @Test
  void theBareJarListsEverythingWithNeitherAwtNorJline() throws IOException {
    Product product = new Product(scratch);
    for (String caches : List.of("cold", "warm")) {
      ProcessBuilder command =
          product
              .command()
              .command(
                  System.getProperty("java.home") + "/bin/java",
                  "-Xlog:class+load:file=" + caches,
                  "-jar",
                  Product.folder().resolve("cabinet.jar").toString(),
                  "list",
                  "--json");
      Listing listing = Listing.of(product.run(command, ""));

      assertThat(listing.all("activities", "id")).isEqualTo(ACTIVITIES);
      assertThat(listing.all("renderers", "id")).containsExactly("awt", "console", "plain");
      assertThat(listing.all("problems", "reason")).isEmpty();
      assertThat(Files.readAllLines(scratch.resolve(caches)))
          .noneMatch(
              line -> line.matches(".* (java\\.awt|sun\\.awt|javax\\.swing|org\\.jline)\\..*"));
    }
    assertThat(scratch.resolve("cold")).content().contains("cabinet.snake.");
    assertThat(scratch.resolve("warm")).content().doesNotContain("cabinet.snake.", "PluginLayer");
  }
}
