package cabinet.api;

import java.util.Locale;

/** The four ways to step on a grid, clockwise from the top. */
public enum Direction {
  /** Towards row 0. */
  UP(-1, 0),
  /** Away from column 0. */
  RIGHT(0, 1),
  /** Away from row 0. */
  DOWN(1, 0),
  /** Towards column 0. */
  LEFT(0, -1);

  private final int rows;
  private final int cols;

  Direction(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** Returns the direction of an action named {@code up}, {@code right} and so on. */
  public static Direction of(Action action) {
    return valueOf(action.name().toUpperCase(Locale.ROOT));
  }

  /** Returns the change of row in one step. */
  public int rows() {
    return rows;
  }

  /** Returns the change of column in one step. */
  public int cols() {
    return cols;
  }

  /** Returns the way back. */
  public Direction opposite() {
    return values()[(quarterTurns() + 2) % 4];
  }

  /** Returns the clockwise quarter turns from {@link #UP}, for turning a sprite. */
  public int quarterTurns() {
    return cols == 0 ? 1 + rows : 2 - cols;
  }

  /** Returns the name in lower case, which is also the name of its arrow key. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
