package cabinet.awt.paint;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;

/** An opaque image that follows a list of marks, the first of which must cover it. */
public final class Picture {
  private Surface surface = new Surface(1, 1, BufferedImage.TYPE_INT_RGB);
  private List<Placed> shown = List.of();

  /** Creates an empty one. */
  public Picture() {}

  /** Makes it show these marks, from back to front, and returns the parts that were painted. */
  public List<Rectangle> show(List<Placed> marks, int width, int height) {
    if (width != surface.image.getWidth() || height != surface.image.getHeight()) {
      surface = new Surface(width, height, BufferedImage.TYPE_INT_RGB);
      shown = List.of();
    }
    List<Rectangle> patches =
        shown.isEmpty() ? List.of(new Rectangle(width, height)) : Damage.between(shown, marks);
    // If a mark throws, the next picture starts afresh.
    shown = List.of();
    for (Rectangle patch : patches) {
      for (Placed placed : marks) {
        if (placed.area().intersects(patch)) {
          surface.paint(placed.mark(), placed.area().intersection(patch));
        }
      }
    }
    shown = marks;
    return patches;
  }

  /** Returns its pixels, which the next {@link #show} changes. */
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
