package cabinet.awt.raster;

import cabinet.awt.paint.ClippedMark;
import cabinet.awt.paint.Mark;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.Repainter;
import java.awt.image.BufferedImage;
import java.util.List;

/** An opaque image that is updated incrementally from display lists. */
public final class FrameBuffer {
  private Raster surface = new Raster(1, 1, BufferedImage.TYPE_INT_RGB);
  private Repainter repainter = new Repainter(surface, 1, 1);

  /** Creates an empty frame buffer. */
  public FrameBuffer() {}

  /**
   * Updates the image to show these marks, from back to front, and returns the regions that were
   * repainted.
   */
  public List<Rectangle> show(List<ClippedMark> marks, int width, int height) {
    if (!repainter.hasSize(width, height)) {
      surface = new Raster(width, height, BufferedImage.TYPE_INT_RGB);
      repainter = new Repainter(surface, width, height);
    }
    return repainter.show(marks);
  }

  /** Returns a new, transparent square with some marks on it. */
  public static BufferedImage icon(List<Mark> marks, int side) {
    Raster square = new Raster(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
    Repainter.paintAll(marks, square, new Rectangle(side, side));
    return square.image;
  }

  /** Returns the image itself, which the next call of {@link #show} changes. */
  public BufferedImage image() {
    return surface.image;
  }

  /** Returns a copy of its pixels as {@code 0xRRGGBB}, row by row. */
  public int[] rgb() {
    int[] rgb = new int[surface.pixels.length];
    for (int i = 0; i < rgb.length; i++) {
      rgb[i] = surface.pixels[i] & 0xFFFFFF;
    }
    return rgb;
  }
}
