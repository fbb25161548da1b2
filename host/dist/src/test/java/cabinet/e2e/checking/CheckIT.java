package cabinet.e2e.checking;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckIT {
  @TempDir Path folder;

  private Product.Result check(String word) {
    return new Product(folder).run("check", word, "--steps", "200", "--timeout", "60000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cmyk",
        "rpssl",
        "snake",
        "tetris",
        "shape-invasion",
        "sokoban",
        "dots-and-boxes",
        "pixel-art"
      })
  void everyBundledActivityPasses(String id) {
    Product.Result result = check(id);

    assertThat(result.out()).contains(" passes. Played 200 random steps", "in a second JVM");
    assertThat(result.status()).isZero();
  }

  @Test
  void eachFindingSaysWhereAndACrashComesWithAScriptThatRuns() throws IOException {
    Submission.write(
        folder,
        "if (action.is(\"a\")) text = \"title\".toUpperCase(); else text += 0 / (text.length() - 6);",
        "canvas.stage(60, 40); canvas.keepWhole(); System.nanoTime();");
    Product.Result result = check("Work.java");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains("Work.java:11: it uses System.nanoTime\n  Use context.now()")
        .contains("draw(): it cannot be played at 80×23", "It needs 124×43")
        .contains("differs in a second JVM", "the fact text was \"TITLE", "then \"TİTLE")
        .contains("Work has 4 findings.");
    String script =
        Pattern.compile("(?s)Work.java:10: it crashed: ArithmeticException.*?--script (\\S+)")
            .matcher(result.out())
            .results()
            .findFirst()
            .orElseThrow()
            .group(1);
    assertThat(Files.readAllLines(Path.of(script))).hasSizeLessThan(5);
    assertThat(new Product(folder).run("run", "Work.java", "--script", script).err())
        .contains("crashed: ArithmeticException");
  }

  @Test
  void anExitIsFoundInAJarEvenWhenTheCodeHidesIt() {
    PluginJar.activity(
            "Quitter",
            """
            public void on(Action action) {
              try { System.class.getMethod("exit", int.class).invoke(null, (int) Math.random()); }
              catch (ReflectiveOperationException e) {}
            }""")
        .writeTo(folder.resolve("quitter.jar"));
    Product.Result result = check("quitter.jar");

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("it uses Math.random", "it called System.exit", "    go\n");
  }
}
