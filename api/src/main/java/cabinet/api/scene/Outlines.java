package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;

/** The edges of rectangles and ovals as points, so that they can be rotated. */
final class Outlines {
  private static final int STEPS_PER_QUARTER = 6;

  private Outlines() {}

  /** Returns the points around a box whose corners are quarters of an ellipse of two radii. */
  static List<Point> around(Box box, double across, double down) {
    int steps = across > 0 && down > 0 ? STEPS_PER_QUARTER : 0;
    List<Point> points = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      double x = quarter < 2 ? box.right() - across : box.x() + across;
      double y = quarter % 3 == 0 ? box.y() + down : box.bottom() - down;
      for (int step = 0; step <= steps; step++) {
        double angle = Math.PI / 2 * (quarter + step / (double) STEPS_PER_QUARTER);
        points.add(new Point(x + across * StrictMath.sin(angle), y - down * StrictMath.cos(angle)));
      }
    }
    return points;
  }
}
