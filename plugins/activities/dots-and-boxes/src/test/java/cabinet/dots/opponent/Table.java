package cabinet.dots.opponent;

import cabinet.api.Action;
import cabinet.api.Dice;
import cabinet.api.abilities.Budget;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import cabinet.dots.rules.Player;

/** Lets skills play on a board, with no clock and no host. */
record Table(Dice random) implements Budget {
  Table(long seed) {
    this(new Dice(seed));
  }

  static Board board(int rows, int cols, String edges) {
    Board board = new Board(rows, cols);
    for (String edge : edges.split(" ", -1)) {
      board.draw(Edge.parse(edge).orElseThrow());
    }
    return board;
  }

  Edge choice(Skill skill, Board board) {
    String action = skill.advice(board).think(this).actions().get(0);
    return Edge.parse(Action.of(action).text()).orElseThrow();
  }

  /** Plays to the end, and returns player 1's margin. */
  int playOut(Board board, Skill one, Skill two) {
    while (!board.isFull()) {
      board.draw(choice(board.turn() == Player.ONE ? one : two, board));
    }
    return board.score(Player.ONE) - board.score(Player.TWO);
  }

  @Override
  public boolean isSpent() {
    return false;
  }

  @Override
  public boolean isCancelled() {
    return false;
  }

  @Override
  public void progress(String words) {}
}
