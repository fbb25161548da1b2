package cabinet.api.scene;

import org.jspecify.annotations.Nullable;

/**
 * An upright rectangle on the stage.
 *
 * @param x its left edge
 * @param y its top edge
 * @param width its width
 * @param height its height
 */
public record Box(double x, double y, double width, double height) {
  /** Returns the box of a size that has this centre. */
  public static Box around(Point centre, double width, double height) {
    return new Box(centre.x() - width / 2, centre.y() - height / 2, width, height);
  }

  /** Returns its right edge. */
  public double right() {
    return x + width;
  }

  /** Returns its bottom edge. */
  public double bottom() {
    return y + height;
  }

  /** Returns its centre. */
  public Point centre() {
    return new Point(x + width / 2, y + height / 2);
  }

  /** Returns it moved to the right and down. */
  public Box moved(double right, double down) {
    return new Box(x + right, y + down, width, height);
  }

  /** Returns it with every edge moved in, or out for a negative margin. */
  public Box inset(double margin) {
    return new Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin);
  }

  /** Returns whether a point lies in it. Its right and bottom edges are outside. */
  public boolean contains(Point point) {
    return point.x() >= x && point.x() < right() && point.y() >= y && point.y() < bottom();
  }

  /** Returns the area that it shares with another. */
  public double overlap(Box other) {
    double across = Math.min(right(), other.right()) - Math.max(x, other.x);
    double down = Math.min(bottom(), other.bottom()) - Math.max(y, other.y);
    return across > 0 && down > 0 ? across * down : 0;
  }

  /** Returns whether it shares any area with another. */
  public boolean hits(Box other) {
    return overlap(other) > 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Box box
        && Double.compare(x, box.x) == 0
        && Double.compare(y, box.y) == 0
        && Double.compare(width, box.width) == 0
        && Double.compare(height, box.height) == 0;
  }

  @Override
  public int hashCode() {
    int corner = Double.hashCode(x) * 31 + Double.hashCode(y);
    return (corner * 31 + Double.hashCode(width)) * 31 + Double.hashCode(height);
  }
}
