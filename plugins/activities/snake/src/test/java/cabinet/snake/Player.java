package cabinet.snake;

import cabinet.api.Action;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Outcome;
import cabinet.testkit.Game;
import java.util.List;

/** Plays by the facts and the actions alone. */
final class Player {
  private final Game game;
  private final boolean modern;

  Player(String rules, int rows, int cols, long seed, boolean wrap) {
    this.modern = rules.equals("modern");
    this.game =
        Game.of(new Snake())
            .seed(seed)
            .option("rules", rules)
            .option("rows", rows)
            .option("cols", cols)
            .option("wrap", wrap)
            .start();
  }

  Game game() {
    return game;
  }

  List<Cell> body() {
    return ((List<?>) game.fact("snake")).stream().map(Player::cell).toList();
  }

  Cell food() {
    return cell(game.fact("food"));
  }

  Direction heading() {
    return Direction.of(Action.of((String) game.fact("direction")));
  }

  /** Takes one step, under either rules. */
  void step(Direction direction) {
    game.act(direction.toString());
    if (modern) {
      game.advance(game.number("tickMillis"));
    }
  }

  /**
   * Follows a round through every cell until the snake has a length. The round goes left along the
   * snake's first row, so the number of rows must divide by four.
   */
  void growTo(int length) {
    int rows = game.number("rows");
    int cols = game.number("cols");
    while (game.outcome() == Outcome.PLAYING && game.number("score") + 1 < length) {
      step(round(cell(game.fact("snake[0]")), rows, cols));
    }
  }

  static Direction round(Cell head, int rows, int cols) {
    if (head.col() == cols - 1) {
      return head.row() == 0 ? Direction.LEFT : Direction.UP;
    }
    if (head.row() % 2 == 0) {
      return head.col() == 0 ? Direction.DOWN : Direction.LEFT;
    }
    return head.col() == cols - 2 && head.row() < rows - 1 ? Direction.DOWN : Direction.RIGHT;
  }

  private static Cell cell(Object fact) {
    List<?> pair = (List<?>) fact;
    return new Cell(((Long) pair.get(0)).intValue(), ((Long) pair.get(1)).intValue());
  }
}
