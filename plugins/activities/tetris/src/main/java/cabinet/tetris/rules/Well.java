package cabinet.tetris.rules;

import java.util.List;

/** A board and the piece falling in it: all that the classic and the modern game have in common. */
public final class Well {
  private Board board;
  private Piece piece;
  private int lines;
  private boolean overflowed;
  private boolean stopped;
  private Board beforeClearing;

  Well(Board board, Piece first) {
    this.board = board;
    this.beforeClearing = board;
    this.piece = first;
  }

  /** Returns the settled squares. */
  public Board board() {
    return board;
  }

  /** Returns the falling piece, which means nothing once the game is over. */
  public Piece piece() {
    return piece;
  }

  /** Returns how many rows have been cleared. */
  public int lines() {
    return lines;
  }

  /** Returns whether the game is lost. */
  public boolean hasOverflowed() {
    return overflowed;
  }

  /** Returns whether the game has ended, in any way. */
  public boolean isOver() {
    return overflowed || stopped;
  }

  /** Ends a game that has reached its goal. It is not lost, even if the next piece did not fit. */
  public void stop() {
    stopped = true;
    overflowed = false;
  }

  /** Returns the board as the last piece left it, with its full rows still there. */
  public Board beforeClearing() {
    return beforeClearing;
  }

  /** Returns whether the piece can fall no further. */
  public boolean isResting() {
    return !board.fits(piece.moved(1, 0));
  }

  /** Returns the piece where it would land if it fell straight down. */
  public Piece landing() {
    Piece landed = piece;
    while (board.fits(landed.moved(1, 0))) {
      landed = landed.moved(1, 0);
    }
    return landed;
  }

  /** Makes a move if the piece fits there, and returns whether it did. */
  boolean attempt(Piece moved) {
    boolean fits = board.fits(moved);
    if (fits) {
      piece = moved;
    }
    return fits;
  }

  boolean shift(int rows, int cols) {
    return attempt(piece.moved(rows, cols));
  }

  /** Adds the piece to the board, and returns the rows that it cleared. */
  List<Integer> settle() {
    beforeClearing = board.with(piece);
    List<Integer> full = beforeClearing.fullRows();
    board = beforeClearing.cleared();
    lines += full.size();
    return full;
  }

  /** Brings in a new piece. The well overflows if it does not fit. */
  void admit(Piece next) {
    overflowed = !attempt(next);
  }

  void overflow() {
    overflowed = true;
  }
}
