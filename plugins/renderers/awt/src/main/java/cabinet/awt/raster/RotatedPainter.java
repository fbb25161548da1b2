package cabinet.awt.raster;

import cabinet.awt.paint.Blend;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.Texture;
import cabinet.awt.paint.TextureMark;

/**
 * Paints a rotated {@link TextureMark}. Its squares stay crisp, and are blended only over the one
 * pixel where two of them meet.
 */
record RotatedPainter(Texture texture, Rectangle place, double degrees, double aspect) {
  void paint(Raster surface) {
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    double wide = (double) place.width / texture.width;
    double tall = (double) place.height / texture.height;
    Rectangle clip = surface.clip();
    int[] line = new int[clip.width];
    for (int y = clip.y; y < clip.y + clip.height; y++) {
      // Positions are measured from the centre, as shares of the frame.
      double down = (y + 0.5 - place.y) / place.height - 0.5;
      for (int i = 0; i < line.length; i++) {
        double across = (clip.x + i + 0.5 - place.x) / place.width - 0.5;
        double u = (across * cos + down * sin / aspect + 0.5) * texture.width;
        double v = (down * cos - across * sin * aspect + 0.5) * texture.height;
        boolean near = u > -1 && v > -1 && u < texture.width + 1 && v < texture.height + 1;
        line[i] = near ? sample(u, v, wide, tall) : 0;
      }
      Blend.blend(line, 0, surface.pixels, surface.index(clip.x, y), clip.width);
    }
  }

  /** Blends the four squares round the nearest corner, which are this many pixels wide and tall. */
  private int sample(double u, double v, double wide, double tall) {
    int col = (int) (u + 1.5) - 1;
    int row = (int) (v + 1.5) - 1;
    int right = share((u - col) * wide);
    return Blend.between(
        Blend.between(texture.at(col - 1, row - 1), texture.at(col, row - 1), right),
        Blend.between(texture.at(col - 1, row), texture.at(col, row), right),
        share((v - row) * tall));
  }

  /** Returns how much of a pixel, up to 255, lies past an edge that its centre is this far past. */
  private static int share(double past) {
    return past >= 0.5 ? 0xFF : past <= -0.5 ? 0 : (int) (0xFF * (past + 0.5) + 0.5);
  }
}
