package cabinet.api.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle, oval, line or polygon. A window draws it antialiased, and a terminal in half blocks.
 *
 * <pre>{@code
 * canvas.add(Shape.rect(paddle, Colour.BLUE).rounded(0.3));
 * }</pre>
 */
public final class Shape extends Value implements Node {
  /** The form of a shape. */
  public enum Kind {
    /** It fills its box, perhaps with round corners. */
    RECT,
    /** It is the ellipse in its box. */
    OVAL,
    /** It runs through its points, with round ends and joints. */
    LINE,
    /** It is closed through its points. */
    POLYGON
  }

  private final Kind kind;
  private final Box box;
  private final List<Point> points;
  private final Colour colour;
  private final Colour bottomColour;
  private final double radius;
  private final double stroke;

  private Shape(
      Kind kind,
      Box box,
      List<Point> points,
      Colour colour,
      Colour bottomColour,
      double radius,
      double stroke) {
    this.kind = kind;
    this.box = box;
    this.points = points;
    this.colour = colour;
    this.bottomColour = bottomColour;
    this.radius = radius;
    this.stroke = stroke;
  }

  /** Returns a filled rectangle. */
  public static Shape rect(Box box, Colour colour) {
    return new Shape(Kind.RECT, box, List.of(), colour, colour, 0, 0);
  }

  /** Returns a filled rectangle. */
  public static Shape rect(double x, double y, double width, double height, Colour colour) {
    return rect(new Box(x, y, width, height), colour);
  }

  /** Returns a filled ellipse. */
  public static Shape oval(Box box, Colour colour) {
    return new Shape(Kind.OVAL, box, List.of(), colour, colour, 0, 0);
  }

  /** Returns a filled ellipse. */
  public static Shape oval(double x, double y, double width, double height, Colour colour) {
    return oval(new Box(x, y, width, height), colour);
  }

  /** Returns a straight line of a width. */
  public static Shape line(
      double x1, double y1, double x2, double y2, double width, Colour colour) {
    return line(List.of(new Point(x1, y1), new Point(x2, y2)), width, colour);
  }

  /** Returns a line of a width through one or more points. */
  public static Shape line(List<Point> points, double width, Colour colour) {
    return new Shape(Kind.LINE, bounds(points), List.copyOf(points), colour, colour, 0, width);
  }

  /** Returns a filled polygon. */
  public static Shape polygon(List<Point> points, Colour colour) {
    return new Shape(Kind.POLYGON, bounds(points), List.copyOf(points), colour, colour, 0, 0);
  }

  /** Returns a regular polygon with a corner at the top of a box. */
  public static Shape regular(int sides, Box box, Colour colour) {
    return polygon(ring(sides, 1, box), colour);
  }

  /** Returns a star with five points. */
  public static Shape star(Box box, Colour colour) {
    return polygon(ring(10, 0.46, box), colour);
  }

  /** Returns this rectangle with round corners. */
  public Shape rounded(double radius) {
    return new Shape(kind, box, points, colour, bottomColour, radius, stroke);
  }

  /** Returns only its outline, as a line of this width along its edge. */
  public Shape outline(double width) {
    return new Shape(kind, box, points, colour, bottomColour, radius, width);
  }

  /** Returns it shaded from its colour at the top to another at the bottom. */
  public Shape fadingTo(Colour bottom) {
    return new Shape(kind, box, points, colour, bottom, radius, stroke);
  }

  /**
   * Returns it rotated clockwise about a point. A rectangle or an ellipse becomes a polygon, and
   * shading still runs from top to bottom.
   *
   * @since 1.1
   */
  public Shape rotated(double degrees, Point centre) {
    if (degrees % 360 == 0) {
      return this;
    } else if (kind == Kind.OVAL && box.width() == box.height()) {
      Point middle = box.centre().rotated(degrees, centre);
      return placed(Box.around(middle, box.width(), box.height()), points);
    }
    List<Point> rotated = new ArrayList<>();
    for (Point point : edge()) {
      rotated.add(point.rotated(degrees, centre));
    }
    Kind form = kind == Kind.LINE ? kind : Kind.POLYGON;
    return new Shape(form, bounds(rotated), List.copyOf(rotated), colour, bottomColour, 0, stroke);
  }

  private List<Point> edge() {
    double corner = Math.max(0, Math.min(radius, Math.min(box.width(), box.height()) / 2));
    return switch (kind) {
      case RECT -> Outlines.around(box, corner, corner);
      case OVAL -> Outlines.around(box, box.width() / 2, box.height() / 2);
      case LINE, POLYGON -> points;
    };
  }

  @Override
  public Shape moved(double right, double down) {
    List<Point> moved = new ArrayList<>();
    for (Point point : points) {
      moved.add(point.moved(right, down));
    }
    return placed(box.moved(right, down), moved);
  }

  /** Returns its form. */
  public Kind kind() {
    return kind;
  }

  /** Returns its box, which for a line or an outline leaves out the width of the stroke. */
  @Override
  public Box box() {
    return box;
  }

  /** Returns the points of a line or a polygon. */
  public List<Point> points() {
    return points;
  }

  /** Returns its colour at the top. */
  public Colour colour() {
    return colour;
  }

  /** Returns its colour at the bottom. */
  public Colour bottomColour() {
    return bottomColour;
  }

  /** Returns the radius of a rectangle's corners. */
  public double radius() {
    return radius;
  }

  /** Returns the width of its line, or zero if it is filled. */
  public double stroke() {
    return stroke;
  }

  /** Turns it a quarter clockwise within a frame of this height. */
  Shape turned(double height) {
    List<Point> turned = new ArrayList<>();
    for (Point point : points) {
      turned.add(new Point(height - point.y(), point.x()));
    }
    Box upright =
        new Box(
            height - box.bottom(), box.x(), /* width= */ box.height(), /* height= */ box.width());
    return placed(upright, turned);
  }

  /** Swaps left and right within a frame of this width. */
  Shape flipped(double width) {
    List<Point> flipped = new ArrayList<>();
    for (Point point : points) {
      flipped.add(new Point(width - point.x(), point.y()));
    }
    return placed(new Box(width - box.right(), box.y(), box.width(), box.height()), flipped);
  }

  /** Returns it through other points, or in another box if it has none. */
  private Shape placed(Box upright, List<Point> through) {
    Box frame = through.isEmpty() ? upright : bounds(through);
    return new Shape(kind, frame, List.copyOf(through), colour, bottomColour, radius, stroke);
  }

  private static List<Point> ring(int corners, double everyOther, Box box) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < corners; i++) {
      double angle = 2 * Math.PI * i / corners;
      double reach = (i % 2 == 0 ? 1 : everyOther) / 2;
      points.add(
          new Point(
              box.x() + box.width() * (0.5 + reach * StrictMath.sin(angle)),
              box.y() + box.height() * (0.5 - reach * StrictMath.cos(angle))));
    }
    return points;
  }

  private static Box bounds(List<Point> points) {
    double left = points.get(0).x();
    double top = points.get(0).y();
    double right = left;
    double bottom = top;
    for (Point point : points) {
      left = Math.min(left, point.x());
      top = Math.min(top, point.y());
      right = Math.max(right, point.x());
      bottom = Math.max(bottom, point.y());
    }
    return new Box(left, top, right - left, bottom - top);
  }

  @Override
  Object[] parts() {
    return new Object[] {kind, box, points, colour, bottomColour, radius, stroke};
  }
}
