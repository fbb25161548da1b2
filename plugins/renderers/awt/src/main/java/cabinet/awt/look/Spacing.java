package cabinet.awt.look;

import cabinet.api.scene.Box;

/** The standard margins, gaps and corner radii, in points, and helpers that divide a box. */
final class Spacing {
  static final double TIGHT = 4;
  static final double SMALL = 8;
  static final double MEDIUM = 12;
  static final double LARGE = 16;
  static final double WIDE = 24;

  private Spacing() {}

  /** Returns a box with its left and right edges moved in. */
  static Box narrowed(Box box, double margin) {
    return new Box(box.x() + margin, box.y(), box.width() - 2 * margin, box.height());
  }

  /** Returns the part of a box that is left when this much is taken from its left. */
  static Box after(Box box, double taken) {
    return new Box(box.x() + taken, box.y(), box.width() - taken, box.height());
  }

  /** Returns the left part of a box. */
  static Box left(Box box, double width) {
    return new Box(box.x(), box.y(), width, box.height());
  }

  /** Returns a strip as wide as a box, starting this far below its top. */
  static Box strip(Box box, double down, double height) {
    return new Box(box.x(), box.y() + down, box.width(), height);
  }
}
