package cabinet.tetris.rules;

import cabinet.api.Cell;
import java.util.List;

/**
 * A falling piece.
 *
 * @param kind which of the seven it is
 * @param grid its form now
 * @param corner where the top left of that grid stands on the board
 * @param facing its clockwise quarter turns since it entered, from 0 to 3
 */
public record Piece(Kind kind, Grid grid, Cell corner, int facing) {
  /** Returns the cells that it covers, in reading order. */
  public List<Cell> cells() {
    return grid.cells(corner);
  }

  /** Returns the row of its highest cell. */
  public int top() {
    return cells().get(0).row();
  }

  /** Returns the row of its lowest cell. */
  public int bottom() {
    return cells().get(3).row();
  }

  /** Returns it so many rows down and columns to the right. */
  Piece moved(int rows, int cols) {
    return new Piece(kind, grid, corner.plus(rows, cols), facing);
  }

  /** Returns it turned a quarter about the centre of its grid. */
  Piece turned(boolean clockwise) {
    int quartersLeft = clockwise ? 3 : 1;
    int shift = grid.height() / 2 - grid.width() / 2;
    return new Piece(
        kind,
        grid.turnedLeft(quartersLeft),
        corner.plus(shift, -shift),
        Math.floorMod(facing - quartersLeft, 4));
  }
}
