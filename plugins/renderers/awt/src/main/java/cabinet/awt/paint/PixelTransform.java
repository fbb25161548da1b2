package cabinet.awt.paint;

import cabinet.api.scene.Box;

/**
 * A scale and translation from points or stage units to device pixels.
 *
 * @param left where x = 0 falls
 * @param top where y = 0 falls
 * @param across pixels to a unit of x
 * @param down pixels to a unit of y
 */
public record PixelTransform(double left, double top, double across, double down) {
  /**
   * Coordinates are clamped to this, which is far off any screen but small enough that their sums
   * fit an int.
   */
  private static final double FAR = 1 << 22;

  /** Two edges that differ only by rounding errors must snap to one pixel, even at a half. */
  private static final double HALF = 0.5001;

  /** Converts an x coordinate to pixels. */
  public double x(double x) {
    return near(left + x * across);
  }

  /** Converts a y coordinate to pixels. */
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

  /**
   * Returns a box with a size in pixels that does not depend on its position, so that an image in
   * it does not shimmer as it moves. The size is rounded up, so neighbours still leave no seam.
   */
  public Rectangle rigid(Box box) {
    double width = Math.ceil(near(box.width() * across) - (HALF - 0.5));
    double height = Math.ceil(near(box.height() * down) - (HALF - 0.5));
    return new Rectangle(snap(x(box.x())), snap(y(box.y())), (int) width, (int) height);
  }

  static int snap(double position) {
    return (int) Math.floor(position + HALF);
  }

  /** Applies the inverse transform to a rectangle of pixels. */
  public Box inverse(Rectangle pixels) {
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
