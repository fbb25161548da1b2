package cabinet.awt.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lines and cubic curves, to be filled or stroked. */
public final class Path {
  /** Takes the steps of a path. */
  public interface Pen {
    void moveTo(double x, double y);

    void lineTo(double x, double y);

    void curveTo(double x1, double y1, double x2, double y2, double x, double y);

    void close();
  }

  /** The share of a radius by which a curve's controls stand off, for a quarter of a circle. */
  private static final double ROUND = 0.5522847498;

  private enum Verb {
    MOVE,
    LINE,
    CURVE,
    CLOSE
  }

  private final List<Verb> verbs = new ArrayList<>();
  private double[] numbers = new double[32];
  private int count;

  /** Returns a rectangle whose corners are quarters of an ellipse with two radii. */
  static Path rounded(double x, double y, double width, double height, double across, double down) {
    double right = x + width;
    double bottom = y + height;
    Path path = new Path();
    path.moveTo(x + across, y);
    path.lineTo(right - across, y);
    path.turnTo(right, y + down, true, ROUND);
    path.lineTo(right, bottom - down);
    path.turnTo(right - across, bottom, false, ROUND);
    path.lineTo(x + across, bottom);
    path.turnTo(x, bottom - down, true, ROUND);
    path.lineTo(x, y + down);
    path.turnTo(x + across, y, false, ROUND);
    path.close();
    return path;
  }

  void moveTo(double x, double y) {
    verbs.add(Verb.MOVE);
    add(x, y);
  }

  void lineTo(double x, double y) {
    verbs.add(Verb.LINE);
    add(x, y);
  }

  void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    verbs.add(Verb.CURVE);
    add(x1, y1);
    add(x2, y2);
    add(x, y);
  }

  /** Draws a quarter turn to a point. A larger bulge makes it fuller. */
  void turnTo(double x, double y, boolean setsOffLevel, double bulge) {
    double fromX = numbers[count - 2];
    double fromY = numbers[count - 1];
    double across = (x - fromX) * bulge;
    double down = (y - fromY) * bulge;
    if (setsOffLevel) {
      curveTo(fromX + across, fromY, x, y - down, x, y);
    } else {
      curveTo(fromX, fromY + down, x - across, y, x, y);
    }
  }

  void close() {
    verbs.add(Verb.CLOSE);
  }

  void append(Path other, PixelTransform transform) {
    verbs.addAll(other.verbs);
    for (int i = 0; i < other.count; i += 2) {
      add(transform.x(other.numbers[i]), transform.y(other.numbers[i + 1]));
    }
  }

  private void add(double x, double y) {
    if (count == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * count);
    }
    numbers[count++] = x;
    numbers[count++] = y;
  }

  /** Returns the greatest y of its points and controls. */
  double greatestY() {
    double greatest = 0;
    for (int i = 1; i < count; i += 2) {
      greatest = Math.max(greatest, numbers[i]);
    }
    return greatest;
  }

  /** Gives its steps to a pen, in order. */
  public void trace(Pen pen) {
    int at = 0;
    for (Verb verb : verbs) {
      switch (verb) {
        case MOVE -> pen.moveTo(numbers[at], numbers[at + 1]);
        case LINE -> pen.lineTo(numbers[at], numbers[at + 1]);
        case CURVE ->
            pen.curveTo(
                numbers[at],
                numbers[at + 1],
                numbers[at + 2],
                numbers[at + 3],
                numbers[at + 4],
                numbers[at + 5]);
        case CLOSE -> pen.close();
      }
      at += verb == Verb.CLOSE ? 0 : verb == Verb.CURVE ? 6 : 2;
    }
  }
}
