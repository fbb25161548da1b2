package cabinet.api.scene;

import org.jspecify.annotations.Nullable;

/**
 * A place on the stage.
 *
 * @param x the distance from the left
 * @param y the distance from the top
 */
public record Point(double x, double y) {
  /**
   * Returns it moved to the right and down.
   *
   * @since 1.1
   */
  public Point moved(double right, double down) {
    return new Point(x + right, y + down);
  }

  /**
   * Returns it rotated clockwise about another point. The result is the same on every machine.
   *
   * @since 1.1
   */
  public Point rotated(double degrees, Point centre) {
    double sin = StrictMath.sin(degrees * Math.PI / 180);
    double cos = StrictMath.cos(degrees * Math.PI / 180);
    double across = x - centre.x;
    double down = y - centre.y;
    return centre.moved(across * cos - down * sin, across * sin + down * cos);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point point
        && Double.compare(x, point.x) == 0
        && Double.compare(y, point.y) == 0;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(x) * 31 + Double.hashCode(y);
  }
}
