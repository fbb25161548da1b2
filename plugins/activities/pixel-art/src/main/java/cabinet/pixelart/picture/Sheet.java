package cabinet.pixelart.picture;

/**
 * Where a picture lies on its white sheet, in pixels.
 *
 * @param size the side of a square
 * @param x the margin at the left and at the right
 * @param y the margin at the top and at the bottom
 */
public record Sheet(int size, int x, int y) {
  /** Returns the width of the sheet for a grid. */
  public int width(Grid grid) {
    return grid.width() * size + 2 * x;
  }

  /** Returns the height of the sheet for a grid. */
  public int height(Grid grid) {
    return grid.height() * size + 2 * y;
  }
}
