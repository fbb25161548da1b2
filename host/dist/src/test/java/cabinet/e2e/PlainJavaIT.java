package cabinet.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What works on a class path works in a plugin, in the host and in a child. */
class PlainJavaIT {
  private static final String SERVICES = "META-INF/services/cabinet.api.Activity";
  private static final String LIBRARY =
      """
      package vendor;
      public class Sums {
        public static int one() { return 1; }
        public static double unused() { new java.io.File("x").delete(); return Math.random(); }
      }
      """;
  private static final String GAME =
      """
      package sample;
      import cabinet.api.*;
      import cabinet.api.scene.*;
      import java.net.URL;
      public class Game implements Activity {
        public Info info() { return Info.titled("Plain").control(Control.of("go", "Go", "space")); }
        public Session start(Context context) {
          return new Session() {
            public void on(Action action) { context.markUndo(); }
            public void draw(Canvas canvas) {}
            public void report(Facts facts) {
              try {
                URL first = Game.class.getResource("a b.txt");
                facts.put("sibling", new String(new URL(first, "c+d.txt").openStream().readAllBytes()));
                facts.put("top", new String(new URL(first, "/top.txt").openStream().readAllBytes()));
                facts.put("uri", first.toURI().toString().endsWith("/sample/a%20b.txt"));
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
              facts.put("generator", java.util.random.RandomGeneratorFactory.of("L64X128MixRandom").name());
              facts.put("built", Game.class.getPackage().getImplementationVersion());
              facts.put("library", vendor.Sums.one());
            }
          };
        }
      }
      """;

  @TempDir Path scratch;
  private Product product;
  private Path library;
  private PluginJar game;

  @BeforeEach
  void install() {
    product = new Product(scratch);
    library = PluginJar.compile(LIBRARY).writeTo(product.plugins().resolve("lib/my sums.jar"));
    game =
        PluginJar.compile(List.of(library), GAME)
            .with(SERVICES, "sample.Game")
            .with("sample/a b.txt", "first")
            .with("sample/c+d.txt", "second")
            .with("top.txt", "third")
            .with(
                "META-INF/MANIFEST.MF",
                "Manifest-Version: 1.0\nImplementation-Version: 4.2\nClass-Path: . lib/my%20sums.jar\n");
    game.writeTo(product.plugins().resolve("plain.jar"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--new", "--confined"})
  void servicesAddressesManifestsAndLibrariesWork(String flag) {
    if (flag.equals("--confined")) {
      Confinement.assumeAvailable();
    }
    Result result = product.run("run", "plain", flag);
    assertThat(result.out())
        .as(result.err())
        .contains(
            "\"sibling\":\"second\",\"top\":\"third\",\"uri\":true,"
                + "\"generator\":\"L64X128MixRandom\",\"built\":\"4.2\",\"library\":1");
  }

  @Test
  void whatWouldFailInPlayIsAProblemAndALibraryIsNot() throws IOException {
    String code = new String(game.entry("sample/Game$1.class"), ISO_8859_1);
    Path newer =
        game.with("sample/Game$1.class", code.replace("markUndo", "markRedo").getBytes(ISO_8859_1))
            .writeTo(product.plugins().resolve("newer.jar"));
    Result listed = product.run("list", "--json");
    assertThat(listed.out()).contains("plain.jar\",\"reaches\":[]");
    assertThat(Listing.of(listed).all("problems", "file")).containsExactly(newer.toString());
    assertThat(Listing.of(listed).problemsOf(newer).get(0))
        .contains("newer Cabinet", "Context.markRedo");

    Files.delete(library);
    assertThat(product.run("list").out()).contains("needs the class vendor.Sums", "my sums.jar");
  }

  @Test
  void checkPassesOverLibraryCodeThatIsNeverCalled() {
    game.with("vendor/Sums.class", PluginJar.compile(LIBRARY).entry("vendor/Sums.class"))
        .writeTo(scratch.resolve("fat.jar"));
    ProcessBuilder command = product.command("check", "fat.jar", "--steps", "5");
    command.environment().put("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
    assertThat(product.run(command, "").out()).contains("Plain passes");
  }
}
