package cabinet.awt.paint;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;

/**
 * A picture that was painted before, copied pixel for pixel.
 *
 * @param image the picture, which never changes
 * @param x its left edge
 * @param y its top edge
 */
record Stamp(BufferedImage image, int x, int y) implements Mark {
  @Override
  public Rectangle bounds() {
    return new Rectangle(x, y, image.getWidth(), image.getHeight());
  }

  @Override
  public void paint(Surface surface) {
    surface.graphics.drawImage(image, x, y, null);
  }
}
