package cabinet.awt.paint;

import cabinet.api.scene.Box;
import java.awt.Rectangle;

/**
 * From some units to device pixels.
 *
 * @param left where x = 0 falls
 * @param top where y = 0 falls
 * @param across pixels to a unit of x
 * @param down pixels to a unit of y
 */
public record Mapping(double left, double top, double across, double down) {
  /** Far off any screen, yet near enough that sums of coordinates stay within an int. */
  private static final double FAR = 1 << 22;

  /** Two edges that differ only by rounding errors must snap to one pixel, even at a half. */
  private static final double HALF = 0.5001;

  /** Returns where an x falls. */
  public double x(double x) {
    return near(left + x * across);
  }

  /** Returns where a y falls. */
  public double y(double y) {
    return near(top + y * down);
  }

  /** Returns a length that has no direction, such as a radius, in pixels. */
  public double length(double length) {
    return Math.max(0, near(length * Math.min(across, down)));
  }

  /** Returns a box with each edge on the nearest pixel, so that neighbours meet with no seam. */
  public Rectangle snap(Box box) {
    int x = snap(x(box.x()));
    int y = snap(y(box.y()));
    return new Rectangle(x, y, snap(x(box.right())) - x, snap(y(box.bottom())) - y);
  }

  static int snap(double position) {
    return (int) Math.floor(position + HALF);
  }

  /** Returns the box that a rectangle of pixels covers. */
  public Box back(Rectangle pixels) {
    return new Box(
        (pixels.x - left) / across,
        (pixels.y - top) / down,
        pixels.width / across,
        pixels.height / down);
  }

  private static double near(double position) {
    return Double.isNaN(position) ? -FAR : Math.max(-FAR, Math.min(FAR, position));
  }
}
