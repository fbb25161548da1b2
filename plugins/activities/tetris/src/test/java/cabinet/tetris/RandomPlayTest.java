package cabinet.tetris;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.scene.Stage;
import cabinet.testkit.Game;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomPlayTest {
  private static final List<String> MOVES =
      List.of(
          "left", "right", "repeat 4 left", "repeat 4 right", "down", "rotate", "drop", "wait 450");

  @ParameterizedTest
  @ValueSource(strings = {"classic", "modern"})
  void anyPlayKeepsThePieceOnFreeCellsAndLeavesNoFullRow(String rules) {
    List<String> moves = new ArrayList<>(MOVES);
    if (rules.equals("modern")) {
      moves.addAll(List.of("rotate-back", "rotate-half", "hold"));
    }
    int lines = 0;
    for (int seed = 0; seed < 60; seed++) {
      Dice dice = new Dice(seed);
      int rows = 4 + dice.nextInt(12);
      int cols = 4 + dice.nextInt(4);
      Game game =
          Game.of(new Tetris())
              .seed(seed)
              .option("rules", rules)
              .option("rows", rows)
              .option("cols", cols)
              .start();
      while (game.outcome() == Outcome.PLAYING) {
        List<String> board = game.strings("board");
        assertThat(board).hasSize(rows).allMatch(row -> row.length() == cols && row.contains("."));
        assertThat(Bot.cells(game))
            .hasSize(4)
            .isSorted()
            .allMatch(cell -> cell.row() < 0 || board.get(cell.row()).charAt(cell.col()) == '.');
        int score = game.number("score");
        assertThat(game.act(dice.pick(moves)).number("score")).isGreaterThanOrEqualTo(score);
        Stage stage = game.scene().stage();
        assertThat(stage.nodes()).allMatch(node -> stage.box().contains(node.box().centre()));
      }
      lines += game.number("lines");
    }
    assertThat(lines).isPositive();
  }
}
