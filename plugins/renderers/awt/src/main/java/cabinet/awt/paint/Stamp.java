package cabinet.awt.paint;

import java.awt.Rectangle;

/**
 * A picture that was painted before, laid down pixel for pixel.
 *
 * @param picture the picture, which never changes
 * @param x its left edge
 * @param y its top edge
 */
record Stamp(Surface picture, int x, int y) implements Mark {
  @Override
  public Rectangle bounds() {
    return new Rectangle(x, y, picture.image.getWidth(), picture.image.getHeight());
  }

  @Override
  public void paint(Surface surface) {
    Rectangle clip = surface.clip();
    for (int line = clip.y; line < clip.y + clip.height; line++) {
      int from = picture.index(clip.x - x, line - y);
      Blend.lay(picture.pixels, from, surface.pixels, surface.index(clip.x, line), clip.width);
    }
  }
}
