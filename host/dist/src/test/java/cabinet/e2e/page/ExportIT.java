package cabinet.e2e.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import cabinet.engine.facts.JsonReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other people's code in a page: what it gets, and what it cannot do. */
@Tag("browser")
class ExportIT {
  private static final String MARKUP =
      "</script></title><!--<script>self.broken=1</script>{{script}}";
  private static final Path DIFFERENCES =
      Product.checkout().resolve("host/dist/src/test/resources/page/Differences.java");

  /** TeaVM's annotation for a method that is written in JavaScript. */
  private static final String JS_BODY =
      "package org.teavm.jso; public @interface JSBody { String script(); }";

  @TempDir static Path scratch;
  private static Product product;
  private static Browser browser;
  private static Product.Result export;

  @BeforeAll
  static void exportSamples() throws IOException {
    browser = new Browser();
    product = new Product(scratch);
    for (String id : List.of("one", "two")) {
      PluginJar.activity(
              id,
              """
              public void report(Facts facts) {
                facts.put("code", "%s" + "%s");
                facts.put("text", context.resource("note.txt") + context.resource("/top.txt"));
                facts.put("sound", context.sound("beep.wav").notes().get(0).samples().get().hashCode());
                facts.put("pow", Math.pow(2, 3));
              }
              """
                  .formatted(id, MARKUP))
          .with("sample/note.txt", id + MARKUP + "é\u2028\\\"")
          .with("top.txt", id)
          .with("sample/beep.wav", beep())
          .with("META-INF/services/org.teavm.vm.spi.TeaVMPlugin", "sample.NeverLoaded")
          .writeTo(scratch.resolve(id + ".jar"));
    }
    export = product.run("export", "one.jar", "two.jar", DIFFERENCES.toString(), "-o", "page.html");
    assertThat(export.status()).as(export.err()).isZero();
    browser.open(scratch.resolve("page.html"));
  }

  /** Returns a WAV file of 8 bits at 8 kHz, which the engine has to convert. */
  private static byte[] beep() throws IOException {
    byte[] samples = "a sawtooth of sorts, ".repeat(20).getBytes(UTF_8);
    AudioFormat format = new AudioFormat(8000, 8, 1, false, false);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    var in = new AudioInputStream(new ByteArrayInputStream(samples), format, samples.length);
    AudioSystem.write(in, AudioFileFormat.Type.WAVE, file);
    return file.toByteArray();
  }

  @AfterAll
  static void closeBrowser() {
    if (browser != null) {
      browser.close();
    }
  }

  private static Map<?, ?> onTheJvm(String word) {
    return (Map<?, ?>) JsonReader.read(product.run(List.of("run", word), "@seed 1\n").out());
  }

  @Test
  void eachMendedDifferenceIsGone() {
    Map<?, ?> expected = onTheJvm(DIFFERENCES.toString());
    Map<?, ?> found = (Map<?, ?>) JsonReader.read(browser.run("differences", "@seed 1\n"));
    assertThat(expected).hasSizeGreaterThan(40);
    // A page follows Java 17. Later ones size a copied map or set otherwise, and changed \b.
    List<String> changedSince = List.of("map-copy", "hash-set", "matcher", "replace", "split");
    for (Object name : expected.keySet()) {
      if (Runtime.version().feature() == 17 || !changedSince.contains("" + name)) {
        assertThat(found.get(name)).as("%s", name).isEqualTo(expected.get(name));
      }
    }
  }

  @Test
  void pluginsWithTheSameNamesKeepTheirOwnCodeAndResources() {
    for (String id : List.of("one", "two")) {
      String facts = browser.run(id, "@seed 1\n");
      assertThat(facts).contains(id + MARKUP);
      assertThat(JsonReader.read(facts)).isEqualTo(onTheJvm(id + ".jar"));
    }
    assertThat(browser.evaluate("self.broken")).isNull();
    assertThat(browser.errors()).isEmpty();
  }

  @Test
  void whatStillDiffersIsWarnedOfWithItsLine() {
    assertThat(export.err())
        .containsPattern("Game.java:\\d+: warning: java.lang.Math.pow can differ");
  }

  @Test
  void thePolicyAllowsNoOtherScript() {
    browser.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), {text: 'self.ran = 1'}))");
    assertThat(browser.evaluate("self.ran")).isNull();
    assertThat(browser.errors()).singleElement().asString().contains("Content Security Policy");
  }

  @Test
  void whatAPageLacksIsNamedWithItsLineAndNothingIsWritten() throws IOException {
    String game =
        """
        import cabinet.api.*;
        public class Game implements Activity {
          public Info info() { return Info.titled("Lacking"); }
          public Session start(Context context) {
            new java.io.File("scores.txt").delete();
            new Thread(() -> {}).start();
            if (hashCode() > 0) new javax.swing.JFrame();
            Character.getName(65);
            return null;
          }
        }
        """;
    Files.writeString(scratch.resolve("Game.java"), game);

    Product.Result result = product.run("export", "Game.java", "-o", "lacking.html");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err())
        .contains("Game.java:5: java.io.File is not available in a web page. Use context.read")
        .contains("Game.java:6: java.lang.Thread.start is not available in a web page. Use tick")
        .containsPattern("Game.java:7: javax.swing.JFrame.* Draw with Canvas")
        .contains("Game.java:8: java.lang.Character.getName(int) is not available");
    assertThat(scratch.resolve("lacking.html")).doesNotExist();
  }

  @Test
  void aPluginCannotWriteJavaScript() {
    String game =
        """
        import cabinet.api.*;
        public class Game implements Activity {
          @org.teavm.jso.JSBody(script = "self.broken = 1") static native void script();
          public Info info() { return Info.titled("Scripted"); }
          public Session start(Context context) { script(); return null; }
        }
        """;
    PluginJar.compile(game, JS_BODY)
        .with("META-INF/services/cabinet.api.Activity", "Game")
        .writeTo(scratch.resolve("scripted.jar"));

    Product.Result result = product.run("export", "scripted.jar", "-o", "scripted.html");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("Game.java:5: Game.script() is not available");
  }

  @Test
  void aBadCommandLineIsRefusedBeforeAnythingIsCompiled() {
    assertThat(product.run("export", "tetris").err()).contains("name the page to write");
    assertThat(product.run("export", "tetris", "-o", "a.txt").err()).contains("ends in .html");
    assertThat(product.run("export", "tetirs", "-o", "a.html").err()).contains("'tetris'?");
  }
}
