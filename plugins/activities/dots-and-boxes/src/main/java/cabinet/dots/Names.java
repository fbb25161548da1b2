package cabinet.dots;

import cabinet.api.seats.Seated;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Player;
import java.util.List;

/**
 * What the two sides are called, and the sentences that name them.
 *
 * @param computer whether player 2 is the computer
 */
record Names(boolean computer) {
  private static final List<String> COUNTS =
      List.of("a", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  boolean isComputer(Player player) {
    return computer && player == Player.TWO;
  }

  String of(Player player) {
    return isComputer(player) ? "Computer" : "Player " + player.number();
  }

  /** Returns words such as "The computer took two boxes", for one box or more. */
  String took(Player player, int boxes) {
    String count = boxes <= COUNTS.size() ? COUNTS.get(boxes - 1) : Integer.toString(boxes);
    return (isComputer(player) ? "The computer" : of(player))
        + " took "
        + count
        + (boxes == 1 ? " box" : " boxes");
  }

  String toMove(Board board) {
    return of(board.turn()) + " to move";
  }

  /** Returns the same as a seat is told it. */
  String toMove(Board board, int seat) {
    if (seat == Seated.EVERY_SEAT || seat == Seated.ONLOOKER) {
      return toMove(board);
    }
    return seat == board.turn().number() ? "Your turn" : "Waiting for " + of(board.turn());
  }

  String result(Board board, int seat) {
    boolean won = board.leader().filter(winner -> winner.number() == seat).isPresent();
    return won ? "You win" : result(board);
  }

  String result(Board board) {
    return board.leader().map(winner -> of(winner) + " wins").orElse("A draw");
  }

  static String score(Board board) {
    int one = board.score(Player.ONE);
    int two = board.score(Player.TWO);
    int most = Math.max(one, two);
    return most + (most == 1 ? " box to " : " boxes to ") + Math.min(one, two);
  }
}
