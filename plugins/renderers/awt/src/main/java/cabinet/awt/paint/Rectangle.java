package cabinet.awt.paint;

import org.jspecify.annotations.Nullable;

/** An upright rectangle of pixels. One with no width or no height is empty. */
public final class Rectangle {
  public final int x;
  public final int y;
  public final int width;
  public final int height;

  public Rectangle(int x, int y, int width, int height) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  /** Creates one at the origin. */
  public Rectangle(int width, int height) {
    this(0, 0, width, height);
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public int right() {
    return x + width;
  }

  public int bottom() {
    return y + height;
  }

  public boolean contains(int pixelX, int pixelY) {
    return pixelX >= x && pixelX < right() && pixelY >= y && pixelY < bottom();
  }

  public boolean contains(Rectangle other) {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }

  public boolean intersects(Rectangle other) {
    return Math.max(x, other.x) < Math.min(right(), other.right())
        && Math.max(y, other.y) < Math.min(bottom(), other.bottom());
  }

  public Rectangle intersection(Rectangle other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Rectangle(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }

  /** Returns the smallest rectangle that holds both. */
  public Rectangle union(Rectangle other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Rectangle(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** Returns it with its sides moved out by one margin, and its top and bottom by another. */
  public Rectangle grown(int across, int down) {
    return new Rectangle(x - across, y - down, width + 2 * across, height + 2 * down);
  }

  public Rectangle moved(int right, int down) {
    return new Rectangle(x + right, y + down, width, height);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rectangle it
        && x == it.x
        && y == it.y
        && width == it.width
        && height == it.height;
  }

  @Override
  public int hashCode() {
    return ((x * 1021 + y) * 1021 + width) * 1021 + height;
  }

  @Override
  public String toString() {
    return width + "x" + height + " at " + x + "," + y;
  }
}
