package cabinet.tetris.rules;

import cabinet.api.Cell;
import java.util.ArrayList;
import java.util.List;

/** The form of a piece: an immutable grid of booleans. */
public final class Grid {
  private final boolean[][] squares;

  private Grid(boolean[][] squares) {
    this.squares = squares;
  }

  /** Returns the grid whose squares are the ones in these rows. */
  static Grid of(String... rows) {
    boolean[][] squares = new boolean[rows.length][rows[0].length()];
    for (int row = 0; row < rows.length; row++) {
      for (int col = 0; col < rows[row].length(); col++) {
        squares[row][col] = rows[row].charAt(col) == '1';
      }
    }
    return new Grid(squares);
  }

  /** Returns how many rows it has. */
  public int height() {
    return squares.length;
  }

  /** Returns how many columns it has. */
  public int width() {
    return squares[0].length;
  }

  /** Returns its squares in reading order, with its top left at a corner. */
  public List<Cell> cells(Cell corner) {
    List<Cell> cells = new ArrayList<>(4);
    for (int row = 0; row < height(); row++) {
      for (int col = 0; col < width(); col++) {
        if (squares[row][col]) {
          cells.add(corner.plus(row, col));
        }
      }
    }
    return cells;
  }

  /** Returns it turned anticlockwise by so many quarters. */
  Grid turnedLeft(int quarters) {
    if (quarters == 0) {
      return this;
    }
    boolean[][] turned = new boolean[width()][height()];
    for (int row = 0; row < height(); row++) {
      for (int col = 0; col < width(); col++) {
        turned[width() - 1 - col][row] = squares[row][col];
      }
    }
    return new Grid(turned).turnedLeft(quarters - 1);
  }

  /** Returns it in a square as wide as it is, with any odd spare row underneath. */
  Grid squared() {
    boolean[][] square = new boolean[width()][width()];
    System.arraycopy(squares, 0, square, (width() - height()) / 2, height());
    return new Grid(square);
  }
}
