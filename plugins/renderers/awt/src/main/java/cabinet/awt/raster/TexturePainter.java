package cabinet.awt.raster;

import cabinet.awt.paint.Blend;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.Texture;
import cabinet.awt.paint.TextureMark;

/** Paints an upright {@link TextureMark} by nearest-neighbour sampling. */
record TexturePainter(Texture texture, Rectangle place) {
  void paint(Raster surface) {
    Rectangle clip = surface.clip();
    int[] line = new int[clip.width];
    int sampled = -1;
    for (int y = clip.y; y < clip.y + clip.height; y++) {
      int row = (int) ((2L * (y - place.y) + 1) * texture.height / (2L * place.height));
      if (row != sampled) {
        sample(row, clip.x - place.x, line);
        sampled = row;
      }
      if (texture.opaque) {
        System.arraycopy(line, 0, surface.pixels, surface.index(clip.x, y), clip.width);
      } else {
        Blend.blend(line, 0, surface.pixels, surface.index(clip.x, y), clip.width);
      }
    }
  }

  private void sample(int row, int from, int[] line) {
    long step = ((long) texture.width << 32) / place.width;
    long square = (((long) row * texture.width) << 32) + step * from + step / 2;
    int[] squares = texture.pixels;
    for (int i = 0; i < line.length; i++, square += step) {
      line[i] = squares[(int) (square >> 32)];
    }
  }
}
