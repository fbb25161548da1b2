package cabinet.console.cells;

/** A rectangle of cells. */
public record Rect(int x, int y, int width, int height) {
  /** No cells at all. */
  public static final Rect NONE = new Rect(0, 0, 0, 0);

  /** Returns the first column after it. */
  public int right() {
    return x + width;
  }

  /** Returns the first row after it. */
  public int bottom() {
    return y + height;
  }

  /** Returns whether it has no cells. */
  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  /** Returns whether a cell lies in it. */
  public boolean contains(int col, int row) {
    return col >= x && col < x + width && row >= y && row < y + height;
  }

  /** Returns it with its sides moved in by some columns, and its top and bottom by some rows. */
  public Rect inset(int cols, int rows) {
    return new Rect(x + cols, y + rows, width - 2 * cols, height - 2 * rows);
  }

  /** Returns one of its rows, counted from its top. */
  public Rect row(int index) {
    return new Rect(x, y + index, width, 1);
  }

  /** Returns the rectangle of a size that has the same centre. */
  public Rect centred(int cols, int rows) {
    return new Rect(x + (width - cols) / 2, y + (height - rows) / 2, cols, rows);
  }

  /** Returns the cells that it shares with another. */
  public Rect within(Rect other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.max(0, Math.min(right(), other.right()) - left),
        Math.max(0, Math.min(bottom(), other.bottom()) - top));
  }
}
