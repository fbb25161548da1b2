package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keys, mouse, pastes and sizes, from the terminal to the game and back to the screen. */
class PlayingIT {
  @TempDir Path scratch;

  @Test
  void tetrisPlaysToItsEndInAsciiWithNoColour() throws Exception {
    try (Pty pty = new Pty(play("tetris"), "NO_COLOR=1", "LC_ALL=C", "TERM=unheard-of")) {
      pty.await("Score");
      // Holding a key never repeats a drop, so other keys stand between them.
      pty.type(" \033[D\033OC".repeat(20));
      pty.await("Game Over!");
      assertThat(pty.output())
          .matches("\\p{ASCII}+")
          .doesNotContainPattern("\033\\[[0-9;]*[349][0-9][0-9;]*m");
    }
  }

  @Test
  void aPasteFillsThePromptAndFiresNoKey() throws Exception {
    try (Pty pty = new Pty(play("cmyk"))) {
      pty.await("Cyan component:");
      pty.type("\033[200~80\033[201~");
      pty.await("Cyan component: 80");
      pty.type("\r100\r59\r4\r");
      pty.await("49 0 100");
      pty.type("\033[200~qqq\033[201~\033[99;7q\033");
      pty.await("Resume");
    }
  }

  @Test
  void aCardIsPickedUpAndDroppedWithTwoClicks() throws Exception {
    try (Pty pty = new Pty(play(Product.checkout() + "/examples/klondike", "--seed=14"))) {
      pty.click("9", 0);
      pty.await("Put back");
      pty.click("10", 0);
      pty.await("Moves 1");
    }
  }

  @Test
  void theMouseWorksPastColumn223() throws Exception {
    try (Pty pty = new Pty(play("dots-and-boxes", "--seconds=0", "--rows=1", "--cols=1"))) {
      pty.await("Player 1");
      pty.resize(500, 23);
      pty.await("a wide picture", shown -> shown.lines().anyMatch(line -> line.indexOf('●') > 223));
      pty.click("●", 3);
      pty.await("Player 2 to move");
    }
  }

  @Test
  void tooSmallATerminalPausesAndSoDoesLostFocus() throws Exception {
    try (Pty pty = new Pty(play("tetris"))) {
      pty.await("Score");
      pty.resize(0, 0);
      pty.resize(26, 6);
      pty.await("too small");
      pty.resize(80, 23);
      pty.click("Resume", 0);
      pty.await("the game", shown -> !shown.contains("Resume"));
      pty.type("\033[O");
      pty.await("Resume");
    }
  }

  @Test
  void aDumbTerminalGetsLinesAndNoSecret() throws Exception {
    try (Pty pty = new Pty(play("rpssl"), "TERM=dumb")) {
      pty.await("play 1 of 3:");
      pty.type("lizard\n");
      pty.await("play 2 of 3:");
      pty.type("\004");
      pty.awaitExit();
      assertThat(pty.output()).doesNotContain("\033", ": lizard");
    }
  }

  @Test
  void aPipeGetsTheTranscriptExactly() {
    Product.Result result =
        new Product(scratch).run(List.of("cmyk", "--renderer=plain"), "80\n100\n59\n4\n");
    assertThat(result.out())
        .isEqualTo(
            """
            Cyan component: 80
            Magenta component: 100
            Yellow component: 59
            Black (Key) component: 4
            RGB representation: 49 0 100
            """);
    assertThat(result.status()).isZero();
  }

  @Test
  void aCaptureLoadsNeitherJLinesTerminalNorItsNativeCode() {
    Product product = new Product(scratch);
    ProcessBuilder command = product.command("run", "tetris", "--screen");
    command.environment().put("CABINET_JAVA_OPTS", "-verbose:class");
    assertThat(product.run(command, "drop\n").out())
        .contains("Score", "cabinet.console.cells.Grid")
        .doesNotContain("org.jline.terminal", "org.jline.nativ");
  }

  private ProcessBuilder play(String... args) {
    ProcessBuilder command = new Product(scratch).command(args);
    command.command().add("--renderer=console");
    return command;
  }
}
