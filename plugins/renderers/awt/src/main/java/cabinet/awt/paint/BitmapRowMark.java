package cabinet.awt.paint;

import java.awt.Rectangle;

/**
 * One row of a bitmap, scaled by nearest-neighbour sampling. Each row is a separate mark, so that
 * editing a large picture repaints only the rows that changed.
 *
 * @param codes a character for each square
 * @param inks their colours
 * @param place the pixels that the whole row covers
 */
public record BitmapRowMark(String codes, PaletteTable inks, Rectangle place) implements Mark {
  @Override
  public Rectangle bounds() {
    return new Rectangle(place);
  }

  @Override
  public void paint(Surface surface) {
    Rectangle clip = surface.clip();
    int stride = surface.image.getWidth();
    int first = surface.index(clip.x, clip.y);
    boolean solid = paintLine(surface.pixels, first, clip);
    for (int line = 1; line < clip.height; line++) {
      if (solid) {
        System.arraycopy(surface.pixels, first, surface.pixels, first + line * stride, clip.width);
      } else {
        paintLine(surface.pixels, first + line * stride, clip);
      }
    }
  }

  /** Paints one line of pixels, and returns whether all of them were opaque. */
  private boolean paintLine(int[] pixels, int start, Rectangle clip) {
    long step = ((long) codes.length() << 32) / place.width;
    long square = step * (clip.x - place.x) + step / 2;
    boolean solid = true;
    for (int i = start, end = start + clip.width; i < end; i++, square += step) {
      int argb = inks.argb(codes.charAt((int) (square >> 32)));
      if (argb >>> 24 == 0xFF) {
        pixels[i] = argb;
      } else {
        solid = false;
        if (argb != 0) {
          Blend.fill(pixels, i, i + 1, argb);
        }
      }
    }
    return solid;
  }
}
