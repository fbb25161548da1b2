package cabinet.e2e.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.Product;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesIT {
  private static final Path EXAMPLES = Product.checkout().resolve("examples");
  private static final Pattern QUOTED =
      Pattern.compile("(?s)<!-- ((?:examples|plugins)/\\S+) -->\n```\\w*\n(.*?)```");

  @TempDir Path scratch;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "whack",
        "breakout",
        "pong",
        "klondike",
        "words",
        "asteroids",
        "platformer",
        "maze"
      })
  void aGamePassesItsScripts(String name) {
    Path folder = EXAMPLES.resolve(name);
    Product.Result result = new Product(scratch).run("test", "" + folder, folder + "/tests");
    assertThat(result.status()).as(result.out() + result.err()).isZero();
  }

  @Test
  void theShortestGameHasFortyLines() throws IOException {
    assertThat(Files.readAllLines(EXAMPLES.resolve("whack/Whack.java"))).hasSize(40);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the bot starts the Unix launcher")
  void theBotWinsSnake() {
    Installed.require("python3");
    Product product = new Product(scratch);
    assertThat(product.run("test", "snake", EXAMPLES + "/snake-bot/tests").status()).isZero();
    ProcessBuilder bot =
        product.command().command("python3", EXAMPLES + "/snake-bot/bot.py", "--seed", "7");
    String path = Product.launcher().getParent() + File.pathSeparator + System.getenv("PATH");
    bot.environment().put("PATH", path);
    assertThat(product.run(bot, ""))
        .isEqualTo(new Product.Result(0, "won with a score of 127\n", ""));
  }

  @Test
  void thePackedRendererShowsAGame() {
    Product product = new Product(scratch);
    String jar = product.plugins() + "/sketch.jar";
    assertThat(product.run("pack", EXAMPLES + "/sketch", "-o", jar).err()).isEmpty();
    List<String> play = List.of(EXAMPLES + "/whack/Whack.java", "--renderer=sketch", "--seed=1");
    assertThat(product.run(play, "hit 1,2\n").out())
        .startsWith("Whack\n.....\n..o..\n.....\nScore: 0\n")
        .endsWith("....o\nScore: 1\nTime: 20\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tutorial.md", "guide.md", "renderers.md", "../README.md"})
  void theManualQuotesTheRealFiles(String page) throws IOException {
    String text = Files.readString(Product.checkout().resolve("docs").resolve(page));
    int quoted = 0;
    for (Matcher quote = QUOTED.matcher(text); quote.find(); quoted++) {
      String file = Files.readString(Product.checkout().resolve(quote.group(1)));
      assertThat(file.replaceAll("(?m)^ +", "")).contains(quote.group(2).replaceAll("(?m)^ +", ""));
    }
    assertThat(quoted).isPositive();
    assertThat(QUOTED.matcher(text).replaceAll("")).doesNotContain("```java", "```python");
  }
}
