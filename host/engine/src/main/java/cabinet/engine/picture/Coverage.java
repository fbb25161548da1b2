package cabinet.engine.picture;

import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import java.util.List;

/** Whether a shape paints a point. The engine has only {@code java.base}, and so no Java 2D. */
final class Coverage {
  private Coverage() {}

  static boolean covers(Shape shape, Point point) {
    Box box = shape.box();
    double half = shape.stroke() / 2;
    return switch (shape.kind()) {
      case LINE -> distanceToPath(shape.points(), false, point) <= half;
      case POLYGON ->
          half > 0
              ? distanceToPath(shape.points(), true, point) <= half
              : winding(shape.points(), point) != 0;
      case OVAL -> inOval(box.inset(-half), point) && !(half > 0 && inOval(box.inset(half), point));
      case RECT -> {
        double radius = shape.radius();
        yield inRect(box.inset(-half), radius > 0 ? radius + half : 0, point)
            && !(half > 0 && inRect(box.inset(half), radius - half, point));
      }
    };
  }

  private static boolean inOval(Box box, Point point) {
    double across = (point.x() - box.centre().x()) / box.width();
    double down = (point.y() - box.centre().y()) / box.height();
    return box.contains(point) && Math.hypot(across, down) <= 0.5;
  }

  private static boolean inRect(Box box, double wantedRadius, Point point) {
    double radius = Math.max(0, Math.min(wantedRadius, Math.min(box.width(), box.height()) / 2));
    Box core = box.inset(radius);
    double across = Math.max(0, Math.max(core.x() - point.x(), point.x() - core.right()));
    double down = Math.max(0, Math.max(core.y() - point.y(), point.y() - core.bottom()));
    return box.contains(point) && Math.hypot(across, down) <= radius;
  }

  /** Counts how often a closed path goes round a point. */
  private static int winding(List<Point> corners, Point point) {
    int turns = 0;
    for (int i = 0; i < corners.size(); i++) {
      Point from = corners.get(i);
      Point to = corners.get((i + 1) % corners.size());
      if ((from.y() <= point.y()) != (to.y() <= point.y())) {
        double share = (point.y() - from.y()) / (to.y() - from.y());
        if (point.x() < from.x() + share * (to.x() - from.x())) {
          turns += to.y() > from.y() ? 1 : -1;
        }
      }
    }
    return turns;
  }

  private static double distanceToPath(List<Point> points, boolean closed, Point point) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < points.size(); i++) {
      Point from = points.get(i);
      Point to = points.get(i + 1 < points.size() ? i + 1 : closed ? 0 : i);
      double dx = to.x() - from.x();
      double dy = to.y() - from.y();
      double px = point.x() - from.x();
      double py = point.y() - from.y();
      double squared = dx * dx + dy * dy;
      double share = squared == 0 ? 0 : Math.max(0, Math.min(1, (px * dx + py * dy) / squared));
      least = Math.min(least, Math.hypot(px - share * dx, py - share * dy));
    }
    return least;
  }
}
