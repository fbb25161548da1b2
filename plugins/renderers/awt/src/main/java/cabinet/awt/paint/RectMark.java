package cabinet.awt.paint;

/**
 * A pixel-aligned rectangle, which may be rounded, outlined or filled with a gradient.
 *
 * @param box its outer edge
 * @param radius the radius of its outer corners
 * @param stroke the width of its outline, or zero if it is solid
 * @param top its colour at the top
 * @param bottom its colour at the bottom
 */
public record RectMark(Rectangle box, double radius, int stroke, int top, int bottom)
    implements Mark {
  /** Keeps the radius within the box. */
  public RectMark {
    radius = Math.min(radius, Math.min(box.width, box.height) / 2.0);
  }

  @Override
  public Rectangle bounds() {
    return box;
  }

  @Override
  public void paint(Surface surface) {
    surface.rect(this);
  }
}
