package cabinet.tetris.rules;

import cabinet.api.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tetris as it is played today, apart from its clocks: kicks, hold, previews and levels. */
public final class ModernGame {
  /** How many rows make a level. */
  public static final int LINES_A_LEVEL = 10;

  private static final int HIDDEN_ROWS = 20;
  private static final int PREVIEWS = 5;
  private static final List<Integer> FALL_MILLIS =
      List.of(1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7);

  private final Dealer dealer;
  private final int firstLevel;
  private final Well well;
  private final Scoring scoring = new Scoring();
  private List<Kind> next;
  private @Nullable Kind held;
  private boolean mayHold = true;
  private boolean turnedLast;
  private Clear lastClear = Clear.NOTHING;

  /** Begins a game on an empty board. */
  public ModernGame(int rows, int cols, Dealer dealer, int firstLevel) {
    this(Board.empty(rows, cols, HIDDEN_ROWS), dealer, firstLevel);
  }

  ModernGame(Board board, Dealer dealer, int firstLevel) {
    this.firstLevel = firstLevel;
    this.dealer = dealer;
    this.well = new Well(board, entering(dealer.deal(), board));
    this.next = dealer.peek(PREVIEWS);
  }

  /** Returns the board and the piece. */
  public Well well() {
    return well;
  }

  /** Returns the score. */
  public long score() {
    return scoring.total();
  }

  /** Returns the level, from 1. */
  public int level() {
    return firstLevel + well.lines() / LINES_A_LEVEL;
  }

  /** Returns the milliseconds between two falls on this level. */
  public int fallMillis() {
    return FALL_MILLIS.get(Math.min(level(), FALL_MILLIS.size()) - 1);
  }

  /** Returns the five pieces that come next. */
  public List<Kind> next() {
    return next;
  }

  /** Returns the piece that was put aside, if there is one. */
  public @Nullable Kind held() {
    return held;
  }

  /** Returns whether the falling piece may be put aside. */
  public boolean mayHold() {
    return mayHold;
  }

  /** Returns what came of the last piece that cleared a row or spun. */
  public Clear lastClear() {
    return lastClear;
  }

  /** Moves the piece down or sideways, and returns whether it fitted there. */
  public boolean shift(int rows, int cols) {
    boolean moved = well.shift(rows, cols);
    turnedLast &= !moved;
    return moved;
  }

  /** Turns the piece, with a kick if it needs one, and returns whether it could. */
  public boolean rotate(boolean clockwise) {
    return turn(Kicks.tries(well.piece(), clockwise));
  }

  /** Turns the piece upside down, with a kick if it needs one, and returns whether it could. */
  public boolean rotateHalf() {
    return turn(Kicks.halfTurnTries(well.piece()));
  }

  private boolean turn(List<Piece> tries) {
    for (Piece turned : tries) {
      if (well.attempt(turned)) {
        turnedLast = true;
        return true;
      }
    }
    return false;
  }

  /** Moves the piece down a row for a point, if it can. */
  public void softDrop() {
    scoring.add(shift(1, 0) ? 1 : 0);
  }

  /** Moves the piece all the way down for two points a row, places it and brings the next. */
  public Clear drop() {
    while (shift(1, 0)) {
      scoring.add(2);
    }
    boolean spin = isSpin();
    boolean outOfSight = well.piece().bottom() < 0;
    int level = level();
    Clear clear = scoring.placed(well.settle(), spin, level);
    if (clear.points() > 0) {
      lastClear = clear;
    }
    if (outOfSight && clear.rows().isEmpty()) {
      well.overflow();
    } else {
      bring(dealer.deal());
      mayHold = true;
    }
    return clear;
  }

  /** Swaps the piece for the held one, or else for the next, and returns whether it might. */
  public boolean hold() {
    if (!mayHold) {
      return false;
    }
    Kind putAside = well.piece().kind();
    bring(held == null ? dealer.deal() : held);
    held = putAside;
    mayHold = false;
    return true;
  }

  private void bring(Kind kind) {
    well.admit(entering(kind, well.board()));
    next = dealer.peek(PREVIEWS);
    turnedLast = false;
  }

  /** Walls and the floor count as filled corners. */
  private boolean isSpin() {
    Piece piece = well.piece();
    int filled = 0;
    for (int corner = 0; corner < 4; corner++) {
      filled += well.board().isFree(piece.corner().plus(corner / 2 * 2, corner % 2 * 2)) ? 0 : 1;
    }
    return piece.kind() == Kind.T && turnedLast && filled >= 3;
  }

  /** A piece starts just above the board, and comes into view at once as far as it is free to. */
  private static Piece entering(Kind kind, Board board) {
    Grid grid = kind.grid().squared();
    Piece piece = new Piece(kind, grid, new Cell(-2, (board.cols() - grid.width()) / 2), 0);
    while (piece.top() < 0 && board.fits(piece) && board.fits(piece.moved(1, 0))) {
      piece = piece.moved(1, 0);
    }
    return piece;
  }
}
