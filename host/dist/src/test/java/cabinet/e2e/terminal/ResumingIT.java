package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Saved games, where there are several, or their files are elsewhere or gone. */
class ResumingIT {
  private static final String LEVELS = "######\n#@ $.#\n######\n\n#######\n#@  $.#\n#######\n";

  @TempDir Path scratch;
  private Product product;

  @BeforeEach
  void install() {
    product = new Product(scratch);
  }

  @Test
  void everyUnsavedPictureCanBeReachedAndDiscarded() throws Exception {
    play("pixel-art fox", "paint 0,0 k\n");
    play("pixel-art", "/colour r red\n/new 3,5 r\n");
    try (Pty pty = new Pty(product.command("pixel-art"))) {
      pty.await("3 x 5");
      pty.click("Show another", 1);
      pty.await("fox");
      pty.click("Discard it", 1);
      assertThat(pty.await("3 x 5", screen -> !screen.contains("fox"))).doesNotContain("another");
      pty.click("Continue", 1);
      pty.await("Pencil");
      pty.type("r");
      pty.await("Start again?");
    }
  }

  @Test
  void resumeTakesTheNewestRunWithTheOptionsGiven() {
    play("snake --rows 6", "up\n");
    play("snake --rows 10", "up\n");
    assertThat(play("run snake --resume --rows 6", "").out()).contains("\"snake\":[[2,8]");
    Product.Result none = play("run snake --resume --rows 12", "");
    assertThat(none.out()).contains("\"snake\":[[6,8]");
    assertThat(none.err()).contains("with these options");
  }

  @Test
  void aPictureIsSavedWhereItWasOpenedAndWithoutAQuestion() throws IOException {
    Path pattern = Files.writeString(scratch.resolve("dot.txt"), "rr\n");
    Files.writeString(scratch.resolve("dot_palette.txt"), "r:red\nb:blue\n");
    play("pixel-art dot", "paint 0,1 b\n");
    Path other = Files.createDirectory(scratch.resolve("other"));
    product.run(product.command("pixel-art", "--resume").directory(other.toFile()), "save dot\n");
    assertThat(pattern).hasContent("rb");
    assertThat(other).isEmptyDirectory();
  }

  @Test
  void runResumesInTheSavedGamesFolderToo() throws IOException {
    Path pattern = Files.writeString(scratch.resolve("dot.txt"), "rr\n");
    Files.writeString(scratch.resolve("dot_palette.txt"), "r:red\nb:blue\n");
    play("pixel-art dot", "paint 0,1 b\n");
    Path other = Files.createDirectory(scratch.resolve("other"));
    product.run(
        product.command("run", "pixel-art", "--resume").directory(other.toFile()), "save dot\n");
    assertThat(pattern).hasContent("rb");
    assertThat(other).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"tried/mine.jar", "snake --plugins tried"})
  void tryingAJarWithAnInstalledIdLeavesThatGamesSaveAlone(String tried) {
    PluginJar.compile(
            "module m { requires cabinet.api; provides cabinet.api.Activity with m.G; }",
            """
            package m;
            import cabinet.api.*;
            public class G implements Activity, Session {
              public Info info() { return Info.titled("Snake").version("9").rulesVersion(2); }
              public Session start(Context context) { return this; }
              public void on(Action action) {}
              public void draw(cabinet.api.scene.Canvas canvas) {}
            }
            """)
        .writeTo(scratch.resolve("tried/mine.jar"));
    play("snake --seed 4", "up\n");
    assertThat(play(tried + " --resume", "").err())
        .contains("no saved game")
        .doesNotContain("aside");
    assertThat(play("run snake --resume", "").out()).contains("\"seed\":4,");
  }

  @Test
  void aCollectionGoesOnFromAnotherFolder() throws IOException {
    Files.writeString(scratch.resolve("own.xsb"), LEVELS);
    play("sokoban --levels own.xsb", "right\n");
    ProcessBuilder elsewhere = product.command("sokoban", "--resume");
    assertThat(product.run(elsewhere.directory(product.home().toFile()), "right\nnext\n").out())
        .contains("#@  $.#");
  }

  @Test
  void aRestartThatFailsAndChoosingTheSameLevelKeepTheGame() throws IOException {
    Path levels = Files.writeString(scratch.resolve("own.xsb"), LEVELS);
    play("sokoban --levels own.xsb", "right\nlevels\n1\n");
    Files.delete(levels);
    assertThat(play("sokoban --resume", "restart\nok\n").out()).contains("no such file");
    assertThat(play("run sokoban --resume", "").out()).contains("\"moves\":1");
  }

  @Test
  void aRestartWithNoMoveLeavesTheRecordingBeforeIt() {
    play("snake --record game.replay", "up\nwait 5000\nrestart\n");
    assertThat(play("run game.replay", "").out()).contains("\"outcome\":\"lost\"");
  }

  private Product.Result play(String command, String input) {
    return product.run(List.of(command.split(" ", -1)), input);
  }
}
