package cabinet.awt.window;

import cabinet.awt.paint.Rectangle;
import java.awt.Canvas;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The window's drawing area, which copies images to the screen in device pixels. */
final class WindowCanvas extends Canvas {
  private static final long serialVersionUID = 1;

  private transient @Nullable PaintLoop painter;

  WindowCanvas() {
    setFocusTraversalKeysEnabled(false);
  }

  void onExposure(PaintLoop painter) {
    this.painter = painter;
  }

  /** Returns the number of device pixels in a logical pixel, which can differ between monitors. */
  double density() {
    GraphicsConfiguration monitor = getGraphicsConfiguration();
    return monitor == null ? 1 : monitor.getDefaultTransform().getScaleX();
  }

  /** Copies parts of an image to the same places on the screen, pixel for pixel. */
  void copy(BufferedImage image, List<Rectangle> regions) {
    if (!regions.isEmpty() && getGraphics() instanceof Graphics2D graphics) {
      try {
        // On some systems a canvas shares its window's surface, and starts at an offset in it.
        AffineTransform scaled = graphics.getTransform();
        graphics.setTransform(
            AffineTransform.getTranslateInstance(
                Math.rint(scaled.getTranslateX()), Math.rint(scaled.getTranslateY())));
        for (Rectangle patch : regions) {
          int right = patch.x + patch.width;
          int bottom = patch.y + patch.height;
          graphics.drawImage(
              image, patch.x, patch.y, right, bottom, patch.x, patch.y, right, bottom, null);
        }
      } finally {
        graphics.dispose();
      }
      // X11 buffers drawing requests, so animation stutters unless they are flushed.
      getToolkit().sync();
    }
  }

  @Override
  public void paint(Graphics graphics) {
    if (painter != null) {
      painter.expose();
    }
  }

  @Override
  public void update(Graphics graphics) {
    paint(graphics);
  }
}
