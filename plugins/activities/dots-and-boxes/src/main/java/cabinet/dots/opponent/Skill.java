package cabinet.dots.opponent;

import cabinet.api.abilities.Advice;
import cabinet.api.abilities.Budget;
import cabinet.api.abilities.Plan;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** How well the computer plays. */
public enum Skill {
  /** Takes any box that it can, and otherwise draws any edge. */
  EASY,
  /** Takes any box that it can, and otherwise gives away as few as it can. */
  MEDIUM,
  /** Searches to the end of the game where it can, with the same effort on every machine. */
  HARD,
  /** Plays as {@link #HARD} with more effort, but stops when its time is up. */
  HINT;

  private static final long HARD_EFFORT = 8_000_000;
  private static final long HINT_EFFORT = 24_000_000;

  /** Returns the choice of one move on the board as it is now, which must not be full. */
  public Advice advice(Board board) {
    int rows = board.rows();
    int cols = board.cols();
    List<Edge> free = board.free();
    return budget -> {
      // Ties go to the first string, so the shuffle is all the variety that any skill needs.
      List<Edge> edges = budget.random().shuffled(free);
      int string = choose(new Coins(rows, cols, edges), rows * cols, budget);
      return Plan.of(List.of("edge " + edges.get(string)));
    };
  }

  private int choose(Coins coins, int boxes, Budget budget) {
    return switch (this) {
      case EASY -> capture(coins).orElse(0);
      case MEDIUM -> capture(coins).orElseGet(() -> leastGift(coins));
      case HARD -> new Expert(coins, boxes, HARD_EFFORT, budget::isCancelled).choose();
      case HINT -> new Expert(coins, boxes, HINT_EFFORT, budget::isSpent).choose();
    };
  }

  private static OptionalInt capture(Coins coins) {
    return IntStream.range(0, coins.strings()).filter(coins::captures).findFirst();
  }

  private static int leastGift(Coins coins) {
    int choice = 0;
    int least = Integer.MAX_VALUE;
    for (int string = 0; string < coins.strings() && least > 0; string++) {
      int mark = coins.mark();
      int gift = coins.open(string).coins();
      coins.restore(mark);
      if (gift < least) {
        least = gift;
        choice = string;
      }
    }
    return choice;
  }
}
