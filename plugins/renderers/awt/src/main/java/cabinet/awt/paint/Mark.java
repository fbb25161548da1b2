package cabinet.awt.paint;

import java.awt.Rectangle;

/** Something to paint. Two marks that are equal paint the same pixels. */
public interface Mark {
  /** Returns a new rectangle that holds every pixel it may touch. */
  Rectangle bounds();

  /** Paints the part of it that lies in the surface's clip, which is within its bounds. */
  void paint(Surface surface);
}
