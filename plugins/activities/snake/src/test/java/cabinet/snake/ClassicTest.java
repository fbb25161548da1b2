package cabinet.snake;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.scene.Node;
import cabinet.api.scene.Text;
import cabinet.snake.rules.Field;
import cabinet.testkit.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassicTest {
  private final Game game = Game.of(new Snake()).start();

  @Test
  void itStartsInTheMiddleAndMovesLeftEveryTick() {
    game.expect("rows 8").expect("cols 16").expect("snake [[4,8]]").expect("direction left");
    game.advance(149).expect("snake[0] [4,8]").advance(1).expect("snake[0] [4,7]");
  }

  @Test
  void keysMoveAtOnceAndSkipOnlyTheNextTick() {
    game.act("wait 100", "up", "up", "right").expect("snake[0] [2,9]");
    game.advance(199).expect("snake[0] [2,9]").advance(1).expect("snake[0] [2,10]");
  }

  @Test
  void leavingTheBoardLosesAndTheSnakeStays() {
    game.act("repeat 4 up").expect("outcome playing").act("up").expect("outcome lost");
    game.act("left", "wait 900").expect("snake[0] [0,8]").expect("direction up");
    assertThat(game.scene().banner().orElseThrow().title()).isEqualTo("Game Over!");
    assertThat(game.scene().panel().get(0).label()).isEqualTo("Score");
  }

  @Test
  void reversingIsFatalFromLengthTwo() {
    Player player = new Player("classic", 8, 8, 1, false);
    player.game().act("left", "right").expect("score 0").expect("outcome playing");
    player.growTo(2);
    List<Cell> before = player.body();
    player.step(player.heading().opposite());
    player.game().expect("outcome lost");
    assertThat(player.body()).isEqualTo(before);
  }

  @Test
  void debugNumbersTheCellsAndIsNoMove() {
    Player player = new Player("classic", 8, 8, 1, false);
    player.growTo(3);
    List<Cell> body = player.body();
    assertThat(numbers(player.game())).isEmpty();
    assertThat(numbers(player.game().act("debug")))
        .isEqualTo(
            Map.of(body.get(0), "3", body.get(1), "2", body.get(2), "1", player.food(), "-1"));
    assertThat(numbers(player.game().act("debug"))).isEmpty();
    game.act("debug", "wait 150").expect("snake[0] [4,7]");
  }

  @Test
  void foodIsEquallyLikelyOnEveryEmptyCell() {
    Map<Cell, Integer> counts = new TreeMap<>();
    for (int seed = 0; seed < 3000; seed++) {
      counts.merge(new Field(4, 4, false, new Dice(seed)).food(), 1, Integer::sum);
    }
    assertThat(counts).hasSize(15).doesNotContainKey(new Cell(2, 2));
    assertThat(counts.values()).allMatch(count -> count > 150 && count < 250);
  }

  @Test
  void theDescriptionShowsHeadBodyAndFood() {
    Player player = new Player("classic", 4, 4, 1, false);
    player.growTo(3);
    List<String> lines = player.game().scene().description();
    assertThat(lines.get(0)).contains("at " + player.body().get(0), "at " + player.food());
    assertThat(Stream.concat(player.body().stream(), Stream.of(player.food())))
        .map(cell -> lines.get(1 + cell.row()).charAt(cell.col()))
        .containsExactly('@', 'o', 'o', '*');
  }

  private static Map<Cell, String> numbers(Game game) {
    Map<Cell, String> numbers = new HashMap<>();
    for (Node node : game.scene().stage().nodes()) {
      if (node instanceof Text text) {
        numbers.put(new Cell((int) text.box().y(), (int) text.box().x()), text.text());
      }
    }
    return numbers;
  }
}
