package cabinet.awt.paint;

import java.awt.Rectangle;

/**
 * A rectangle on whole pixels, perhaps rounded, hollow or shaded. These cover most of a window, and
 * only their corners need antialiasing.
 *
 * @param box its outer edge
 * @param radius the radius of its outer corners
 * @param wall the width of its outline, or zero if it is solid
 * @param top its colour at the top
 * @param bottom its colour at the bottom
 */
record Slab(Rectangle box, double radius, int wall, int top, int bottom) implements Mark {
  Slab {
    radius = Math.min(radius, Math.min(box.width, box.height) / 2.0);
  }

  @Override
  public Rectangle bounds() {
    return new Rectangle(box);
  }

  @Override
  public void paint(Surface surface) {
    Rectangle clip = surface.clip();
    for (int y = clip.y; y < clip.y + clip.height; y++) {
      paintLine(surface, clip.x, clip.x + clip.width, y);
    }
  }

  private void paintLine(Surface surface, int from, int to, int y) {
    int argb = top == bottom ? top : Blend.mix(top, bottom, (y + 0.5 - box.y) / box.height);
    double down = Math.min(y - box.y, box.y + box.height - 1 - y) + 0.5;
    int side = down < radius ? Math.max(wall, (int) Math.ceil(radius)) : wall;
    int middle = Math.max(from, Math.min(to, box.x + side));
    int end = Math.max(middle, Math.min(to, box.x + box.width - side));
    paintSide(surface, from, middle, y, down, argb);
    if (wall == 0 || down < wall) {
      Blend.fill(surface.pixels, surface.index(middle, y), surface.index(end, y), argb);
    }
    paintSide(surface, end, to, y, down, argb);
  }

  /** Shades each pixel by how deep inside the outer edge its centre lies. */
  private void paintSide(Surface surface, int from, int to, int y, double down, int argb) {
    for (int x = from; x < to; x++) {
      double across = Math.min(x - box.x, box.x + box.width - 1 - x) + 0.5;
      double depth = Math.min(across, down);
      if (across < radius && down < radius) {
        double dx = radius - across;
        double dy = radius - down;
        depth = radius - Math.sqrt(dx * dx + dy * dy);
      }
      double cover = share(depth) - (wall == 0 ? 0 : share(depth - wall));
      int alpha = (int) (cover * (argb >>> 24) + 0.5);
      int index = surface.index(x, y);
      Blend.fill(surface.pixels, index, index + 1, alpha << 24 | (argb & 0xFFFFFF));
    }
  }

  private static double share(double depth) {
    return depth >= 0.5 ? 1 : depth <= -0.5 ? 0 : depth + 0.5;
  }
}
