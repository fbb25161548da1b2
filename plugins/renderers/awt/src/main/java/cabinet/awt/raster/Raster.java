package cabinet.awt.raster;

import cabinet.awt.paint.BitmapRowMark;
import cabinet.awt.paint.Blend;
import cabinet.awt.paint.Path;
import cabinet.awt.paint.RectMark;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.Surface;
import cabinet.awt.paint.TextCache;
import cabinet.awt.paint.TextureMark;
import cabinet.awt.paint.Typeface;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** An image in memory that marks paint on. */
final class Raster implements Surface {
  static {
    Typeface.fallBackOn(new Java2dFont());
  }

  final BufferedImage image;
  final int[] pixels;
  private final Graphics2D graphics;
  private final TextCache labels = new TextCache();
  private Rectangle clip;

  Raster(int width, int height, int type) {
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

  @Override
  public void clip(Rectangle area) {
    clip = area;
  }

  /**
   * Most marks are painted without Java 2D, so its clip is set only when it is about to be used.
   */
  private Graphics2D clipped() {
    graphics.setClip(clip.x, clip.y, clip.width, clip.height);
    return graphics;
  }

  @Override
  public void colour(int argb) {
    graphics.setColor(new Color(argb, true));
  }

  @Override
  public void gradient(Rectangle box, int top, int bottom) {
    graphics.setPaint(
        new GradientPaint(
            0, box.y, new Color(top, true), 0, box.bottom(), new Color(bottom, true)));
  }

  @Override
  public void fill(Path path) {
    clipped().fill(new Outline(path).shape);
  }

  @Override
  public void stroke(Path path, double width) {
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    clipped().draw(new Outline(path).shape);
  }

  @Override
  public void systemText(String text, boolean bold, double size, double x, int baseline) {
    graphics.setFont(Java2dFont.of(bold).deriveFont((float) size));
    clipped().drawString(text, (float) x, (float) baseline);
  }

  @Override
  public void rect(RectMark mark) {
    new RectPainter(mark.box(), mark.radius(), mark.stroke(), mark.top(), mark.bottom())
        .paint(this);
  }

  @Override
  public void bitmapRow(BitmapRowMark mark) {
    new BitmapRowPainter(mark.codes(), mark.inks(), mark.place()).paint(this);
  }

  @Override
  public void texture(TextureMark mark) {
    if (mark.degrees() == 0) {
      new TexturePainter(mark.texture(), mark.place()).paint(this);
    } else {
      new RotatedPainter(mark.texture(), mark.place(), mark.degrees(), mark.aspect()).paint(this);
    }
  }

  @Override
  public Raster layer(int width, int height) {
    return new Raster(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
  }

  @Override
  public void copy(Surface layer, int x, int y) {
    Raster from = (Raster) layer;
    for (int line = clip.y; line < clip.bottom(); line++) {
      Blend.blend(
          from.pixels, from.index(clip.x - x, line - y), pixels, index(clip.x, line), clip.width);
    }
  }

  @Override
  public TextCache labels() {
    return labels;
  }

  /** Returns the index of a pixel in {@link #pixels}. */
  int index(int x, int y) {
    return y * image.getWidth() + x;
  }

  /** A path in Java 2D's form. */
  private static final class Outline implements Path.Pen {
    final Path2D shape = new Path2D.Double();

    Outline(Path path) {
      path.trace(this);
    }

    @Override
    public void moveTo(double x, double y) {
      shape.moveTo(x, y);
    }

    @Override
    public void lineTo(double x, double y) {
      shape.lineTo(x, y);
    }

    @Override
    public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
      shape.curveTo(x1, y1, x2, y2, x, y);
    }

    @Override
    public void close() {
      shape.closePath();
    }
  }
}
