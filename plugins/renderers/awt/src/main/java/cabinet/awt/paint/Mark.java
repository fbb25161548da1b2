package cabinet.awt.paint;

/**
 * A drawing primitive in a display list. Equal marks must paint the same pixels, because repainting
 * skips marks that are equal to the previous frame's.
 */
public interface Mark {
  /** Returns a rectangle that holds every pixel it may touch. */
  Rectangle bounds();

  /** Paints the part of it that lies in the surface's clip, which is within its bounds. */
  void paint(Surface surface);
}
