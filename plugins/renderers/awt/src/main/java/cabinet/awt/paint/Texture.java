package cabinet.awt.paint;

import cabinet.api.media.Image;

/** An image's pixels, premultiplied and perhaps reduced, ready to be painted. It never changes. */
public final class Texture {
  public final int width;
  public final int height;

  /** The pixels, row by row. Nobody may change them. */
  public final int[] pixels;

  public final boolean opaque;

  /** Makes each pixel the average of its share of an image, which is at least as large. */
  Texture(Image image, int width, int height) {
    this.width = width;
    this.height = height;
    pixels = new int[width * height];
    boolean whole = width == image.width() && height == image.height();
    int everywhere = -1;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] =
            whole ? Blend.premultiplied(image.argb(x, y)) : average(image, x, y);
        everywhere &= pixels[y * width + x];
      }
    }
    opaque = everywhere >>> 24 == 0xFF;
  }

  /** Returns a pixel, which is transparent outside the texture. */
  public int at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x];
  }

  private int average(Image image, int x, int y) {
    double across = (double) image.width() / width;
    double down = (double) image.height() / height;
    double alpha = 0;
    double red = 0;
    double green = 0;
    double blue = 0;
    for (int row = (int) (y * down); row < (y + 1) * down; row++) {
      double tall = overlap(row, y, down);
      for (int col = (int) (x * across); col < (x + 1) * across; col++) {
        int argb = image.argb(col, row);
        double weight = tall * overlap(col, x, across) * (argb >>> 24);
        alpha += weight;
        red += weight * (argb >> 16 & 0xFF);
        green += weight * (argb >> 8 & 0xFF);
        blue += weight * (argb & 0xFF);
      }
    }
    return round(alpha) << 24
        | round(red / 255) << 16
        | round(green / 255) << 8
        | round(blue / 255);
  }

  /** Returns the share of a pixel that a square of the image takes, along one axis. */
  private static double overlap(int square, int pixel, double squares) {
    return (Math.min(square + 1, (pixel + 1) * squares) - Math.max(square, pixel * squares))
        / squares;
  }

  private static int round(double channel) {
    return (int) (channel + 0.5);
  }
}
