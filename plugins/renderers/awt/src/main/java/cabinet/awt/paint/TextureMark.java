package cabinet.awt.paint;

import java.awt.Rectangle;

/**
 * An upright image, enlarged by nearest-neighbour sampling so that its pixels stay crisp.
 *
 * @param texture its pixels
 * @param place the pixels that it covers, which are no fewer
 */
record TextureMark(Texture texture, Rectangle place) implements Mark {
  @Override
  public Rectangle bounds() {
    return new Rectangle(place);
  }

  @Override
  public void paint(Surface surface) {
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
