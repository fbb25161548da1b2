package cabinet.awt.paint;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** An image in memory that marks paint on. */
public final class Surface {
  final BufferedImage image;
  final Graphics2D graphics;
  final int[] pixels;
  final TextCache labels = new TextCache();
  private Rectangle clip;

  Surface(int width, int height, int type) {
    image = new BufferedImage(width, height, type);
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    clip = new Rectangle(width, height);
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  Rectangle clip() {
    return clip;
  }

  /**
   * Paints a mark, clipped to an area that must lie within both the mark's bounds and this surface.
   */
  void paint(Mark mark, Rectangle area) {
    if (!area.isEmpty()) {
      clip = area;
      graphics.setClip(area);
      mark.paint(this);
    }
  }

  void colour(int argb) {
    graphics.setColor(new Color(argb, true));
  }

  /** Returns the index of a pixel in {@link #pixels}. */
  int index(int x, int y) {
    return y * image.getWidth() + x;
  }
}
