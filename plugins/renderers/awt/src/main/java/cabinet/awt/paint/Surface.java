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
  private Rectangle clip;

  Surface(int width, int height, int type) {
    image = new BufferedImage(width, height, type);
    pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    clip = new Rectangle(width, height);
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
  }

  Rectangle clip() {
    return clip;
  }

  void clip(Rectangle clip) {
    this.clip = clip;
    graphics.setClip(clip);
  }

  void colour(int argb) {
    graphics.setColor(new Color(argb, true));
  }

  void smooth(boolean smooth) {
    graphics.setRenderingHint(
        RenderingHints.KEY_ANTIALIASING,
        smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
  }

  /** Returns the colour that lies a share of the way from one to another, in all four channels. */
  static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 24; shift >= 0; shift -= 8) {
      int start = from >> shift & 0xFF;
      mixed = mixed << 8 | (int) (start + share * ((to >> shift & 0xFF) - start) + 0.5);
    }
    return mixed;
  }
}
