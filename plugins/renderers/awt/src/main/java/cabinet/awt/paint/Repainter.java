package cabinet.awt.paint;

import java.util.List;

/**
 * Keeps one opaque surface up to date from display lists, by repainting only what has changed. The
 * first mark of a list must cover the whole surface.
 */
public final class Repainter {
  private final Surface surface;
  private final Rectangle whole;
  private List<ClippedMark> shown = List.of();

  public Repainter(Surface surface, int width, int height) {
    this.surface = surface;
    whole = new Rectangle(width, height);
  }

  public boolean hasSize(int width, int height) {
    return whole.width == width && whole.height == height;
  }

  /** Shows these marks, from back to front, and returns the regions that were repainted. */
  public List<Rectangle> show(List<ClippedMark> marks) {
    List<Rectangle> regions = shown.isEmpty() ? List.of(whole) : DirtyRegions.between(shown, marks);
    // Cleared first, so that if a mark throws, the next call repaints everything.
    shown = List.of();
    for (Rectangle patch : regions) {
      for (ClippedMark placed : marks) {
        if (placed.area().intersects(patch)) {
          surface.clip(placed.area().intersection(patch));
          placed.mark().paint(surface);
        }
      }
    }
    shown = marks;
    return regions;
  }

  /** Paints marks on a new surface, which has some bounds. */
  public static void paintAll(List<Mark> marks, Surface surface, Rectangle bounds) {
    for (Mark mark : marks) {
      Rectangle area = mark.bounds().intersection(bounds);
      if (!area.isEmpty()) {
        surface.clip(area);
        mark.paint(surface);
      }
    }
  }
}
