package cabinet.awt.paint;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Some marks that are painted once, on a layer, which is then copied wherever they are wanted. */
final class Stamp {
  private final List<Mark> marks;
  private final int width;
  private final int height;
  private @Nullable Surface layer;

  /** Takes marks that lie within a size from the origin. */
  Stamp(List<Mark> marks, int width, int height) {
    this.marks = marks;
    this.width = width;
    this.height = height;
  }

  /** Returns the mark that shows it with its corner at a pixel. */
  Mark at(int x, int y) {
    return new Placed(this, x, y);
  }

  private void paint(Surface surface, int x, int y) {
    Surface painted = layer;
    if (painted == null) {
      painted = surface.layer(width, height);
      Repainter.paintAll(marks, painted, new Rectangle(width, height));
      layer = painted;
    }
    surface.copy(painted, x, y);
  }

  private record Placed(Stamp stamp, int x, int y) implements Mark {
    @Override
    public Rectangle bounds() {
      return new Rectangle(x, y, stamp.width, stamp.height);
    }

    @Override
    public void paint(Surface surface) {
      stamp.paint(surface, x, y);
    }
  }
}
