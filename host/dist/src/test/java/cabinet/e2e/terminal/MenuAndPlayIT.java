package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The host's own screens, in a real terminal. */
class MenuAndPlayIT {
  private static final String RIGHT = "\033[C";
  private static final String DOWN = "\033[B";
  private static final String ESC = "\033[27u";

  @TempDir Path scratch;
  private Product product;

  @BeforeEach
  void install() {
    product = new Product(scratch);
  }

  @Test
  void theMenuFiltersTakesOptionsPlaysAndComesBack() throws Exception {
    try (Pty pty = new Pty(product.command())) {
      pty.await("Dots and Boxes");
      pty.type("tet");
      pty.await("only Tetris", screen -> screen.contains("tet") && !screen.contains("Snake"));
      pty.type("\t");
      pty.await("Daily");
      pty.click("Options", 1);
      pty.click("classic ›", 8);
      pty.await("‹ modern ›");
      pty.click("Play", 1);
      pty.await("Score");
      pty.type(" q");
      pty.await("Daily");
      pty.type(ESC);
      pty.await("Search: tet");
      pty.type("\003");
      assertThat(pty.awaitExit()).isZero();
    }
    assertThat(product.run("run", "tetris", "--resume").out()).contains("\"hold\"");
  }

  @Test
  void theArrowsFollowTheGridAndThenTheListOfATinyTerminal() throws Exception {
    try (Pty pty = new Pty(product.command())) {
      pty.await("Tab Options");
      pty.type(RIGHT + DOWN + "\t");
      pty.await("Snake's page", screen -> screen.contains("Snake") && screen.contains("Daily"));
      pty.type(ESC);
      pty.await("Tetris");
      pty.resize(60, 12);
      pty.await("→ Options");
      pty.type(DOWN);
      pty.await("›Sokoban");
    }
  }

  @Test
  void aSavedGameIsOfferedAndGoesOnPaused() throws Exception {
    product.run(List.of("tetris", "--pieces", "O"), "drop\n");
    try (Pty pty = new Pty(product.command("tetris"))) {
      pty.await("Continue");
      pty.type("\r");
      pty.await("Paused");
      pty.type("q");
      assertThat(pty.awaitExit()).isZero();
    }
    assertThat(product.run("run", "tetris", "--resume").out()).contains("\"....OO....\"");
  }

  @Test
  void aWonLevelIsCelebratedMarkedReplayedAndLeftBehind() throws Exception {
    String level = "#####\n#@$.#\n#####\n";
    String longer = "######\n#@$ .#\n######\n";
    Files.writeString(scratch.resolve("own.xsb"), "; One\n" + level + "\n; Two\n" + longer);
    try (Pty pty = new Pty(product.command("sokoban", "--levels", "own.xsb"))) {
      pty.await("One");
      pty.type(RIGHT);
      pty.await("New best!");
      pty.click("Levels", 1);
      pty.await("1 of 2");
      pty.type(ESC + ESC);
      pty.click("Records", 1);
      pty.await("Set on");
      pty.type("\r");
      pty.await("The end of the recording.");
      pty.type("\003");
      assertThat(pty.awaitExit()).isZero();
    }
    assertThat(product.run("sokoban").out()).contains("#@$ .#");
  }

  @Test
  void aHintIsThoughtOfAndMarksTheRecord() throws Exception {
    try (Pty pty = new Pty(product.command("sokoban", "--level", "1"))) {
      pty.await("Hint");
      pty.type("p");
      pty.click("Play it for me", 1);
      pty.await("(hints)");
    }
    assertThat(product.run("scores", "--json").out()).contains("\"hints\":true");
  }

  @Test
  void settingsAreKeptAndAWrongLineIsNamed() throws Exception {
    Path config = Files.createDirectories(product.home()).resolve("config.properties");
    Files.writeString(config, "colour = blue\n");
    try (Pty pty = new Pty(product.command())) {
      pty.await("Settings");
      pty.type("set\r" + RIGHT);
      pty.await("light");
      pty.type("\003");
      assertThat(pty.awaitExit()).isZero();
      assertThat(pty.output()).contains("line 1 is skipped");
    }
    assertThat(config).hasContent("version = 1\ncolour = blue\ntheme = light\n");
  }

  @Test
  void aKeyThatIsGivenToOneActionLeavesAnother() {
    String lines = "options tetris\nkeys\nleft\nspace\nright\nspace\n";
    assertThat(product.run(List.of(), lines).out())
        .contains("drop: no key", "left: no key", "right: Space");
  }

  @Test
  void theOpenMenuFollowsTheFolder() throws Exception {
    Path jar = product.plugins().resolve("mine.jar");
    try (Pty pty = new Pty(product.command())) {
      pty.await("Snake");
      Files.writeString(jar, "half copied");
      pty.await("failed");
      PluginJar.activity("Walrus", "").writeTo(jar);
      pty.await("Walrus");
      Files.delete(jar);
      assertThat(pty.await("no Walrus", screen -> !screen.contains("Walrus"))).contains("Snake");
    }
  }

  @Test
  void savingOverAFileAsksFirst() throws Exception {
    Path theirs = Files.writeString(scratch.resolve("art.txt"), "theirs");
    String edits = "/colour r red\n/new 1,2 r\n/save art\n";
    assertThat(product.run(List.of("pixel-art"), edits + "no\n").out()).contains("already exists");
    assertThat(theirs).hasContent("theirs");
    product.run(List.of("pixel-art"), edits + "yes\n");
    assertThat(theirs).hasContent("rr");
  }
}
