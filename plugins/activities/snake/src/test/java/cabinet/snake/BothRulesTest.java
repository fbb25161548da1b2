package cabinet.snake;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Outcome;
import cabinet.testkit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BothRulesTest {
  @ParameterizedTest
  @CsvSource({"classic, 8, 16", "modern, 8, 16", "modern, 4, 5"})
  void aBotFillsTheBoard(String rules, int rows, int cols) {
    Player player = new Player(rules, rows, cols, 5, false);
    player.growTo(Integer.MAX_VALUE);
    player.game().expect("outcome won").expect("food null").expect("score " + (rows * cols - 1));
    assertThat(player.game().scene().banner().orElseThrow().title()).isEqualTo("You Win!");
  }

  @ParameterizedTest
  @CsvSource({"classic, lost", "modern, playing"})
  void theTailsCellIsFreeOnlyInTheModernGame(String rules, String outcome) {
    Player player = new Player(rules, 12, 12, 3, true);
    player.growTo(4);
    List<Direction> clockwise = List.of(Direction.values());
    for (int turn = 0; turn < 4; turn++) {
      player.step(clockwise.get((player.heading().quarterTurns() + 1) % 4));
    }
    player.game().expect("score 3").expect("outcome " + outcome);
  }

  @ParameterizedTest
  @CsvSource({"classic, false", "classic, true", "modern, false", "modern, true"})
  void anyStepFollowsTheHeadAndGrowsOnlyOnFood(String rules, boolean wrap) {
    int eaten = 0;
    for (int seed = 0; seed < 80; seed++) {
      Dice dice = new Dice(seed);
      int rows = 4 + dice.nextInt(3);
      int cols = 4 + dice.nextInt(3);
      Player player = new Player(rules, rows, cols, seed, wrap);
      while (player.game().outcome() == Outcome.PLAYING) {
        List<Cell> expected = new ArrayList<>(player.body());
        Cell food = player.food();
        assertThat(expected).doesNotHaveDuplicates().doesNotContain(food);
        player.step(dice.pick(List.of(Direction.values())));
        Cell next = expected.get(0).next(player.heading());
        if (wrap) {
          next = new Cell((next.row() + rows) % rows, (next.col() + cols) % cols);
        }
        int solid = expected.size() - (rules.equals("modern") ? 1 : 0);
        boolean crash = !next.isWithin(rows, cols) || expected.subList(0, solid).contains(next);
        if (!crash) {
          expected.add(0, next);
          if (!next.equals(food)) {
            expected.remove(expected.size() - 1);
          }
        }
        assertThat(player.body()).isEqualTo(expected);
        assertThat(player.game().outcome() == Outcome.LOST).isEqualTo(crash);
      }
      eaten += player.game().number("score");
    }
    assertThat(eaten).isPositive();
  }

  @Test
  void aNumberPast99KeepsToItsCell() {
    Game game = Game.of(new Snake()).option("rows", 4).option("cols", 26).terminal(60, 16).start();
    Cell head = new Cell(2, 13);
    while (game.number("score") < 101) {
      Direction way = Player.round(head, 4, 26);
      game.act(way.name().toLowerCase(Locale.ROOT));
      head = head.plus(way.rows(), way.cols());
    }
    game.act("debug").expect(":texts contains 102");
    List<String> rows = game.screen().lines().filter(line -> line.matches(".*\\d{20}.*")).toList();
    assertThat(String.join("", rows)).containsAnyOf("9899000102", "0201009998");
  }
}
