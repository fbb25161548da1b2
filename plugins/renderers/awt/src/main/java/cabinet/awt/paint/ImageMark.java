package cabinet.awt.paint;

import java.awt.Rectangle;

/**
 * A cached image, blended on to the surface without scaling.
 *
 * @param picture the picture, which never changes
 * @param x its left edge
 * @param y its top edge
 */
record ImageMark(Surface picture, int x, int y) implements Mark {
  @Override
  public Rectangle bounds() {
    return new Rectangle(x, y, picture.image.getWidth(), picture.image.getHeight());
  }

  @Override
  public void paint(Surface surface) {
    Rectangle clip = surface.clip();
    for (int line = clip.y; line < clip.y + clip.height; line++) {
      int from = picture.index(clip.x - x, line - y);
      Blend.blend(picture.pixels, from, surface.pixels, surface.index(clip.x, line), clip.width);
    }
  }
}
