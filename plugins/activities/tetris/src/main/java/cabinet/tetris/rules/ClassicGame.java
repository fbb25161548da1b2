package cabinet.tetris.rules;

import cabinet.api.Cell;
import java.util.List;

/** Tetris as the course teaches it: no kicks, no previews, and one speed. */
public final class ClassicGame {
  /** The milliseconds between two falls. */
  public static final int FALL_MILLIS = 500;

  private final Dealer dealer;
  private final Well well;
  private long score;

  /** Begins a game on an empty board. */
  public ClassicGame(int rows, int cols, Dealer dealer) {
    this.dealer = dealer;
    this.well = new Well(Board.empty(rows, cols, 0), entering(dealer.deal(), cols));
  }

  /** Returns the board and the piece. */
  public Well well() {
    return well;
  }

  /** Returns the score. */
  public long score() {
    return score;
  }

  /** Moves the piece down or sideways, if it fits there. */
  public void shift(int rows, int cols) {
    well.shift(rows, cols);
  }

  /** Turns the piece anticlockwise, if it fits so. */
  public void rotate() {
    well.attempt(well.piece().turned(/* clockwise= */ false));
  }

  /** Moves the piece down a row, and returns whether it could move. */
  public boolean fall() {
    return well.shift(1, 0);
  }

  /** Moves the piece all the way down, places it and brings the next. */
  public Clear drop() {
    well.attempt(well.landing());
    List<Integer> rows = well.settle();
    int points = rows.size() * rows.size();
    score += points;
    well.admit(entering(dealer.deal(), well.board().cols()));
    return new Clear(rows, points, false, false, 0);
  }

  private static Piece entering(Kind kind, int cols) {
    Grid grid = kind.grid();
    return new Piece(kind, grid, new Cell(0, cols / 2 - grid.width() / 2), 0);
  }
}
