package cabinet.awt.window;

import java.awt.Canvas;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inside of the window, in device pixels. */
final class Screen extends Canvas {
  private static final long serialVersionUID = 1;

  private transient @Nullable Painter painter;

  Screen() {
    setFocusTraversalKeysEnabled(false);
  }

  void onExposure(Painter painter) {
    this.painter = painter;
  }

  /** Returns the device pixels to one of the window's own, which changes between monitors. */
  double density() {
    GraphicsConfiguration monitor = getGraphicsConfiguration();
    return monitor == null ? 1 : monitor.getDefaultTransform().getScaleX();
  }

  /** Copies parts of an image to the same places on the screen, pixel for pixel. */
  void copy(BufferedImage image, List<Rectangle> patches) {
    if (!patches.isEmpty() && getGraphics() instanceof Graphics2D graphics) {
      try {
        // On some systems a canvas shares its window's surface, and starts at an offset in it.
        AffineTransform scaled = graphics.getTransform();
        graphics.setTransform(
            AffineTransform.getTranslateInstance(
                Math.rint(scaled.getTranslateX()), Math.rint(scaled.getTranslateY())));
        for (Rectangle patch : patches) {
          int right = patch.x + patch.width;
          int bottom = patch.y + patch.height;
          graphics.drawImage(
              image, patch.x, patch.y, right, bottom, patch.x, patch.y, right, bottom, null);
        }
      } finally {
        graphics.dispose();
      }
      // X11 queues drawing, and without this, motion stutters.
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
