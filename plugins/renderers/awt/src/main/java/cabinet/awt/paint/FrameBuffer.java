package cabinet.awt.paint;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;

/**
 * An opaque image that is updated incrementally from display lists. The first mark of a list must
 * cover the whole image.
 */
public final class FrameBuffer {
  private Surface surface = new Surface(1, 1, BufferedImage.TYPE_INT_RGB);
  private List<ClippedMark> shown = List.of();

  /** Creates an empty frame buffer. */
  public FrameBuffer() {}

  /**
   * Updates the image to show these marks, from back to front, and returns the regions that were
   * repainted.
   */
  public List<Rectangle> show(List<ClippedMark> marks, int width, int height) {
    if (width != surface.image.getWidth() || height != surface.image.getHeight()) {
      surface = new Surface(width, height, BufferedImage.TYPE_INT_RGB);
      shown = List.of();
    }
    List<Rectangle> regions =
        shown.isEmpty()
            ? List.of(new Rectangle(width, height))
            : DirtyRegions.between(shown, marks);
    // Cleared first, so that if a mark throws, the next call repaints everything.
    shown = List.of();
    for (Rectangle patch : regions) {
      for (ClippedMark placed : marks) {
        if (placed.area().intersects(patch)) {
          surface.paint(placed.mark(), placed.area().intersection(patch));
        }
      }
    }
    shown = marks;
    return regions;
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
