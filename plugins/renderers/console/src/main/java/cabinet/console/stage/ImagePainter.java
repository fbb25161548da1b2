package cabinet.console.stage;

import cabinet.api.media.Image;
import cabinet.api.scene.Box;
import cabinet.console.cells.Rect;

/**
 * Draws one image at any size and angle. Each pixel is the average of the part of the image that it
 * covers, which for an enlarged image is a single square.
 */
final class ImagePainter {
  /** The most samples across a pixel, which bounds the work for a large image. */
  private static final int MOST_SAMPLES = 16;

  private final Image image;
  private final Rect place;
  private final boolean upright;
  private final double cos;
  private final double sin;

  /** The image's squares to a pixel, in each direction. */
  private final double across;

  private final double down;

  /** Takes the pixels that the image covers before it is rotated clockwise about its centre. */
  ImagePainter(Image image, double degrees, Rect place) {
    this.image = image;
    this.place = place;
    upright = degrees == 0;
    cos = Math.cos(Math.toRadians(degrees));
    sin = Math.sin(Math.toRadians(degrees));
    across = (double) image.width() / place.width();
    down = (double) image.height() / place.height();
  }

  /**
   * Returns the pixels for an image in a box. One that is solid along its bottom, as a map's tile
   * is, meets its neighbours with no seam. Any other keeps its size as it moves.
   */
  static Rect place(Image image, Box box) {
    int bottom = image.height() - 1;
    boolean solid = (image.argb(0, bottom) & image.argb(image.width() - 1, bottom)) >>> 24 != 0;
    return solid ? PixelRounding.snapped(box) : PixelRounding.rigid(box);
  }

  void paint(Raster raster) {
    raster.shadeAsPicture();
    double radius = Math.hypot(image.width(), image.height()) / 2;
    Rect reach =
        upright
            ? place
            : place.inset(
                PixelRounding.whole(place.width() / 2.0 - radius / across),
                PixelRounding.whole(place.height() / 2.0 - radius / down));
    Rect part = reach.within(raster.area);
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        int argb = average(x - place.x(), y - place.y());
        if (argb >>> 24 != 0) {
          raster.plotIn(place, x, y, argb);
        }
      }
    }
  }

  private int average(int x, int y) {
    int cols = samples(across);
    int rows = samples(down);
    long red = 0;
    long green = 0;
    long blue = 0;
    int weight = 0;
    int strongest = 0;
    for (int row = 0; row < rows; row++) {
      double v = (y + (row + 0.5) / rows) * down - image.height() / 2.0;
      for (int col = 0; col < cols; col++) {
        double u = (x + (col + 0.5) / cols) * across - image.width() / 2.0;
        int argb =
            image.argb(
                PixelRounding.whole(u * cos + v * sin + image.width() / 2.0),
                PixelRounding.whole(v * cos - u * sin + image.height() / 2.0));
        int alpha = argb >>> 24;
        red += light(argb >> 16) * alpha;
        green += light(argb >> 8) * alpha;
        blue += light(argb) * alpha;
        weight += alpha;
        strongest = Math.max(strongest, alpha);
      }
    }
    if (weight == 0) {
      return 0;
    }
    // A figure of a few pixels is nearly all edge, and a true average would wash it out. So a half
    // covered pixel counts as full, and a thin part still shows.
    double covered = (double) weight / (strongest * cols * rows);
    int alpha = (int) (strongest * Math.min(1, Math.min(4 * covered, Math.sqrt(2 * covered))));
    return alpha << 24 | mean(red, weight) << 16 | mean(green, weight) << 8 | mean(blue, weight);
  }

  /**
   * Returns about how much light a channel gives. Averaging the channels themselves would let a
   * sprite's dark outline turn all of it muddy.
   */
  private static long light(int channel) {
    return (long) (channel & 0xFF) * (channel & 0xFF);
  }

  private static int mean(long light, int weight) {
    return (int) (Math.sqrt((double) light / weight) + 0.5);
  }

  private static int samples(double squares) {
    return (int) Math.min(MOST_SAMPLES, Math.ceil(squares));
  }
}
