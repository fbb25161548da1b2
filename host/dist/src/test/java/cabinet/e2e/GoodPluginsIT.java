package cabinet.e2e;

import static cabinet.e2e.Samples.MODULE;
import static cabinet.e2e.Samples.SERVICES;
import static cabinet.e2e.Samples.game;
import static cabinet.e2e.Samples.titled;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plugins as people really build, name and copy them, side by side. */
class GoodPluginsIT {
  private static final List<String> ODD_NAMES =
      List.of("2048.jar", "snake (1).jar", "my-native-game.jar", "SNAKE.JAR", "déjà vu.jar");

  private static Product product;
  private static Path user;
  private static Path later;
  private static Listing listing;

  @BeforeAll
  static void listThemAll(@TempDir Path scratch) throws IOException {
    product = new Product(scratch);
    user = product.plugins();
    later = scratch.resolve("més jocs");
    writeNamesAndVersions();
    writeShapes();
    listing = Listing.of(product.run("list", "--json", "--plugins", later.toString()));
  }

  private static void writeNamesAndVersions() throws IOException {
    PluginJar named = Samples.readingItsName();
    for (int i = 0; i < ODD_NAMES.size(); i++) {
      named.with("about", "odd" + i + " ").writeTo(later.resolve(ODD_NAMES.get(i)));
    }
    for (String name : List.of(".a.jar", "._snake.jar", "notes.txt", "x.jar.part", ".git/x.jar")) {
      named.with("about", "ignored ").writeTo(user.resolve(name));
    }
    Files.createDirectories(user.resolve("no-jars"));
    named.with("about", "newest 1.10").writeTo(user.resolve("newest.jar"));
    named.with("about", "newest 1.9").writeTo(later.resolve("newest.jar"));
    named.with("about", "tie 1").writeTo(user.resolve("tie.jar"));
    named.with("about", "tie 1.0").writeTo(later.resolve("tie.jar"));
    named
        .with("about", "manifest ")
        .with("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nImplementation-Version: 3.2\n")
        .writeTo(user.resolve("manifest.jar"));
  }

  private static void writeShapes() throws IOException {
    String word = "package words; public class Word { public static String get() { return %s; } }";
    String module = MODULE.replace("{", "{ requires words;");
    Path modular =
        PluginJar.compile("module words { exports words; }", word.formatted("\"modular\""))
            .writeTo(user.resolve("one/words.jar"));
    PluginJar.compile(List.of(modular), module, game(titled("one"), "words.Word.get()"))
        .writeTo(user.resolve("one/game.jar"));
    Path automatic =
        PluginJar.compile(word.formatted("\"automatic\""))
            .writeTo(user.resolve("two/words-1.2.jar"));
    PluginJar.compile(List.of(automatic), module, game(titled("two"), "words.Word.get()"))
        .writeTo(user.resolve("two/game.jar"));
    PluginJar.compile(game(titled("bare"), "\"unnamed\"").replace("package sample;", ""))
        .with(SERVICES, "\uFEFF# Saved by Notepad\r\nGame\r\n")
        .writeTo(user.resolve("bare.jar"));
    String layers = "getClass().getModule().getLayer().findModule(\"cabinet.host\").isPresent()";
    withApi(PluginJar.compile(game(titled("fat"), "\"sees host: \" + " + layers)))
        .with(SERVICES, "sample.Game")
        .writeTo(user.resolve("fat.jar"));
  }

  private static PluginJar withApi(PluginJar jar) throws IOException {
    PluginJar fat = jar;
    try (ZipFile api = new ZipFile(Product.folder().resolve("lib/cabinet-api.jar").toFile())) {
      for (ZipEntry entry : Collections.list(api.entries())) {
        fat = fat.with(entry.getName(), api.getInputStream(entry).readAllBytes());
      }
    }
    return fat;
  }

  @Test
  void theFileNameMeansNothing() {
    for (int i = 0; i < ODD_NAMES.size(); i++) {
      assertThat(listing.activity("odd" + i, "file"))
          .isEqualTo(later.resolve(ODD_NAMES.get(i)).toString());
    }
  }

  @Test
  void whatIsNotAJarIsIgnored() {
    assertThat(listing.all("activities", "id")).doesNotContain("ignored");
    assertThat(listing.all("problems", "file")).hasSize(2);
  }

  @Test
  void theHigherVersionWinsAndThenTheLaterFolder() {
    assertThat(listing.activity("newest", "file")).isEqualTo(user + "/newest.jar");
    assertThat(listing.problemsOf(later.resolve("newest.jar")))
        .containsExactly(
            "has the id 'newest' (version 1.9), and is hidden by version 1.10 in "
                + user.resolve("newest.jar"));
    assertThat(listing.activity("tie", "file")).isEqualTo(later + "/tie.jar");
    assertThat(listing.problemsOf(user.resolve("tie.jar"))).hasSize(1);
  }

  @Test
  void theVersionIsTheActivitysOrTheModulesOrTheManifests() {
    assertThat(listing.activity("newest", "version")).isEqualTo("1.10");
    assertThat(listing.activity("snake", "version"))
        .isEqualTo(System.getProperty("cabinet.version"));
    assertThat(listing.activity("manifest", "version")).isEqualTo("3.2");
    assertThat(listing.activity("odd0", "version")).isEqualTo("0");
  }

  /** The first two share their module's name, their package and their library's. */
  @ParameterizedTest
  @CsvSource({"one, modular", "two, automatic", "bare, unnamed", "fat, sees host: false"})
  void eachPlaysWithItsOwnClasses(String id, String made) {
    Product.Result result = product.run("run", id);
    assertThat(result.err()).isEmpty();
    assertThat(result.out()).contains("\"" + made + "\"");
  }
}
