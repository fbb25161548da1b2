package cabinet.api;

import cabinet.api.scene.Box;
import org.jspecify.annotations.Nullable;

/**
 * A position on a grid, from 0. Cells sort in reading order.
 *
 * @param row the row, counted from the top
 * @param col the column, counted from the left
 */
public record Cell(int row, int col) implements Comparable<Cell> {
  /** Returns the cell so many rows down and columns to the right. */
  public Cell plus(int rows, int cols) {
    return new Cell(row + rows, col + cols);
  }

  /** Returns the neighbour in a direction. */
  public Cell next(Direction direction) {
    return plus(direction.rows(), direction.cols());
  }

  /** Returns whether it lies on a grid of this size. */
  public boolean isWithin(int rows, int cols) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
  }

  /** Returns its square on a stage with one unit to a cell. */
  public Box box() {
    return new Box(col, row, 1, 1);
  }

  @Override
  public int compareTo(Cell other) {
    return row != other.row ? Integer.compare(row, other.row) : Integer.compare(col, other.col);
  }

  // Written out, here and in Point and Box, as linking a record's own methods slows start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell cell && row == cell.row && col == cell.col;
  }

  @Override
  public int hashCode() {
    return row * 1031 + col;
  }

  /** Returns {@code ROW,COLUMN}, the form that {@link Action#cell} reads. */
  @Override
  public String toString() {
    return row + "," + col;
  }
}
