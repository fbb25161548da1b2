package cabinet.rpssl;

import cabinet.api.scene.Colour;
import java.util.List;

/**
 * What the two sides are called, and their colours.
 *
 * @param computer whether player 2 is the computer
 */
record Sides(boolean computer) {
  static final List<Result> BOTH = List.of(Result.PLAYER_1, Result.PLAYER_2);

  String name(Result side) {
    if (side == Result.PLAYER_1) {
      return "Player 1";
    }
    return computer ? "Computer" : "Player 2";
  }

  /** Returns a side's name as a seat reads it, which is told which side is its own. */
  String label(Result side, int seat) {
    return name(side) + (seatOf(side) == seat ? " (you)" : "");
  }

  static int seatOf(Result side) {
    return side == Result.PLAYER_1 ? 1 : 2;
  }

  String verdict(Result result) {
    return result == Result.TIE ? "A tie" : name(result) + " wins";
  }

  String verdict(Round round) {
    int first = round.count(Result.PLAYER_1);
    int second = round.count(Result.PLAYER_2);
    String words =
        round.result() == Result.TIE
            ? "The round is a tie"
            : verdict(round.result()) + " the round";
    return words + ", " + Math.max(first, second) + "-" + Math.min(first, second);
  }

  static Colour colour(Result side) {
    return switch (side) {
      case PLAYER_1 -> Colour.CYAN;
      case PLAYER_2 -> Colour.ORANGE;
      case TIE -> Colour.MUTED;
    };
  }
}
