package cabinet.dots.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import cabinet.dots.rules.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkillTest {
  /** The last two boxes of an opened chain, above a chain of five. */
  private static final String TWO_THEN_FIVE =
      "h1,0 h1,1 h1,2 h1,3 h1,4 h2,0 h2,1 h2,2 h2,3 h2,4 h0,0 h0,1 h0,2 h0,3 h0,4 v0,0 v0,1 v0,2 v0,3";

  @Test
  void hardDeclinesTheLastTwoBoxesToKeepControl() {
    Board board = Table.board(2, 5, TWO_THEN_FIVE);
    assertThat(new Table(1).choice(Skill.HARD, board)).hasToString("v0,5");
    assertThat(new Table(1).choice(Skill.MEDIUM, board)).hasToString("v0,4");
    assertThat(new Table(1).choice(Skill.EASY, board)).hasToString("v0,4");
  }

  @Test
  void mediumGivesTheSmallestChain() {
    // The top row is a chain of one and a chain of two, and the bottom row a chain of three.
    Board board = Table.board(2, 3, "h1,0 h1,1 h1,2 h2,0 h2,1 h2,2 v0,1 h0,2");
    for (int seed = 0; seed < 20; seed++) {
      assertThat(new Table(seed).choice(Skill.MEDIUM, board).toString()).isIn("h0,0", "v0,0");
    }
  }

  @Test
  void mediumGivesNothingAwayWhileItNeedNot() {
    Board board = Table.board(1, 2, "h0,0 v0,0");
    for (int seed = 0; seed < 20; seed++) {
      assertThat(new Table(seed).choice(Skill.MEDIUM, board).toString())
          .isIn("h0,1", "h1,1", "v0,2");
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1,-1", "1,2,0", "1,3,-1", "2,2,2", "2,3,-2", "2,4,2", "3,3,-3"})
  void selfPlayGivesTheExactMargin(int rows, int cols, int margin) {
    assertThat(new Table(rows).playOut(new Board(rows, cols), Skill.HINT, Skill.HARD))
        .isEqualTo(margin);
  }

  @Test
  void hardAgreesWithPlainMinimaxOnSeededPositions() {
    Table table = new Table(1);
    Dice dice = table.random();
    for (int round = 0; round < 400; round++) {
      Board board = new Board(1 + dice.nextInt(5), 2 + dice.nextInt(4));
      // Careless play leaves many boxes open at once, and careful play leaves chains and loops.
      int carelessness = dice.pick(List.of(0, 0, 1, 3, 10));
      for (int left = 6 + dice.nextInt(11); board.free().size() > left; ) {
        board.draw(
            dice.nextInt(10) < carelessness
                ? dice.pick(board.free())
                : table.choice(Skill.MEDIUM, board));
      }
      assertThat(table.choice(Skill.HARD, board))
          .as("%d x %d after %s", board.rows(), board.cols(), board.drawn())
          .isIn(new Minimax(board).bestMoves());
    }
  }

  @Test
  void hardKeepsControlThroughALargeEndgame() {
    // Twenty chains of thirty. Whoever must open them gets two boxes of each but the last.
    Board board = new Board(20, 30);
    board.free().stream().filter(Edge::horizontal).forEach(board::draw);
    assertThat(board.turn()).isEqualTo(Player.ONE);
    new Table(1).playOut(board, Skill.MEDIUM, Skill.HARD);
    assertThat(board.score(Player.ONE)).isEqualTo(2 * 19);
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "CABINET_CORPUS",
      matches = ".+",
      disabledReason = "CABINET_CORPUS is not set")
  void hardAndHintsAreOptimalInEveryReferencePosition() throws IOException {
    List<String> lines =
        Files.readAllLines(Path.of(System.getenv("CABINET_CORPUS"), "dots-positions.tsv"));
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      String[] cells = line.split("\t", -1);
      Board board = Table.board(Integer.parseInt(cells[0]), Integer.parseInt(cells[1]), cells[2]);
      for (int seed = 0; seed < 6; seed++) {
        Edge choice = new Table(seed).choice(seed % 2 == 0 ? Skill.HARD : Skill.HINT, board);
        assertThat(choice.toString()).as(line).isIn(List.of(cells[4].split(" ", -1)));
      }
    }
  }
}
