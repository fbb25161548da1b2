package cabinet.dots;

import cabinet.dots.rules.Board;
import cabinet.dots.rules.Player;

/**
 * What the two sides are called, and the sentences that name them.
 *
 * @param computer whether player 2 is the computer
 */
record Names(boolean computer) {
  String of(Player player) {
    return computer && player == Player.TWO ? "Computer" : "Player " + player.number();
  }

  String toMove(Board board) {
    return of(board.turn()) + " to move";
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
