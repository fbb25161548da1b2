package cabinet.awt.raster;

import cabinet.awt.paint.Blend;
import cabinet.awt.paint.RectMark;
import cabinet.awt.paint.Rectangle;

/**
 * Paints a {@link RectMark} pixel by pixel. Rectangles cover most of a window and only their
 * corners need antialiasing, so this is faster than Java 2D.
 */
record RectPainter(Rectangle box, double radius, int stroke, int top, int bottom) {
  void paint(Raster surface) {
    Rectangle clip = surface.clip();
    for (int y = clip.y; y < clip.y + clip.height; y++) {
      paintLine(surface, clip.x, clip.x + clip.width, y);
    }
  }

  private void paintLine(Raster surface, int from, int to, int y) {
    int argb = top == bottom ? top : Blend.mix(top, bottom, (y + 0.5 - box.y) / box.height);
    double down = Math.min(y - box.y, box.y + box.height - 1 - y) + 0.5;
    int side = down < radius ? Math.max(stroke, (int) Math.ceil(radius)) : stroke;
    int middle = Math.max(from, Math.min(to, box.x + side));
    int end = Math.max(middle, Math.min(to, box.x + box.width - side));
    paintSide(surface, from, middle, y, down, argb);
    if (stroke == 0 || down < stroke) {
      Blend.fill(surface.pixels, surface.index(middle, y), surface.index(end, y), argb);
    }
    paintSide(surface, end, to, y, down, argb);
  }

  /**
   * Antialiases the pixels near an edge, taking each one's coverage from its centre's distance
   * inside the outer edge.
   */
  private void paintSide(Raster surface, int from, int to, int y, double down, int argb) {
    for (int x = from; x < to; x++) {
      double across = Math.min(x - box.x, box.x + box.width - 1 - x) + 0.5;
      double depth = Math.min(across, down);
      if (across < radius && down < radius) {
        double dx = radius - across;
        double dy = radius - down;
        depth = radius - Math.sqrt(dx * dx + dy * dy);
      }
      double cover = share(depth) - (stroke == 0 ? 0 : share(depth - stroke));
      int alpha = (int) (cover * (argb >>> 24) + 0.5);
      int index = surface.index(x, y);
      Blend.fill(surface.pixels, index, index + 1, alpha << 24 | (argb & 0xFFFFFF));
    }
  }

  private static double share(double depth) {
    return depth >= 0.5 ? 1 : depth <= -0.5 ? 0 : depth + 0.5;
  }
}
