package cabinet.awt.raster;

import cabinet.awt.paint.BitmapRowMark;
import cabinet.awt.paint.Blend;
import cabinet.awt.paint.PaletteTable;
import cabinet.awt.paint.Rectangle;

/** Paints a {@link BitmapRowMark} pixel by pixel. */
record BitmapRowPainter(String codes, PaletteTable inks, Rectangle place) {
  void paint(Raster surface) {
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
