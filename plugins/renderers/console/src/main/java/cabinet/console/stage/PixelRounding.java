package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.console.cells.Rect;

/** Rounding from fractional pixels to whole pixels and cells. */
final class PixelRounding {
  /** Coordinates are clamped to this, which is far off any screen but cannot overflow an int. */
  private static final int FAR = 1 << 24;

  /** Two edges that differ only by rounding errors must round to one pixel, even at a half. */
  private static final double HALF = 0.500001;

  private PixelRounding() {}

  /** Rounds to the nearest whole number, and up from a half. */
  static int nearest(double value) {
    return whole(value + HALF);
  }

  /** Rounds down. */
  static int whole(double value) {
    int cut = value > FAR ? FAR : value < -FAR ? -FAR : (int) value;
    return cut > value && cut > -FAR ? cut - 1 : cut;
  }

  /**
   * Rounds each edge separately, so that adjacent boxes leave no gap. A box thinner than a pixel
   * gets the pixel that contains its centre.
   */
  static Rect snapped(Box box) {
    return snapped(box.x(), box.y(), box.width(), box.height());
  }

  /** Returns the square at the centre of a pixel, where some pixels span some squares. */
  static int sample(int pixel, int pixels, int squares) {
    return (int) ((pixel + 0.5) * squares / pixels);
  }

  /** Returns the cells nearest to a box of pixels. */
  static Rect cells(Box box) {
    return snapped(box.x(), box.y() / 2, box.width(), box.height() / 2);
  }

  /** Rounds the size first and then the position, so that a moving shape keeps the same size. */
  static Rect rigid(Box box) {
    int width = Math.max(1, nearest(box.width()));
    int height = Math.max(1, nearest(box.height()));
    return new Rect(
        nearest(box.x() + (box.width() - width) / 2),
        nearest(box.y() + (box.height() - height) / 2),
        width,
        height);
  }

  private static Rect snapped(double x, double y, double width, double height) {
    int left = nearest(x);
    int top = nearest(y);
    int across = nearest(x + width) - left;
    int down = nearest(y + height) - top;
    return new Rect(
        across > 0 ? left : whole(x + width / 2),
        down > 0 ? top : whole(y + height / 2),
        Math.max(1, across),
        Math.max(1, down));
  }
}
