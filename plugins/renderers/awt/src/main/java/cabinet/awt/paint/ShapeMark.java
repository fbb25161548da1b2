package cabinet.awt.paint;

import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;

/**
 * An antialiased shape. Horizontal and vertical lines are snapped to whole pixels.
 *
 * @param shape the shape
 * @param transform where its units fall
 * @param theme what its colours mean
 */
public record ShapeMark(Shape shape, PixelTransform transform, Theme theme) implements Mark {
  /**
   * Returns the mark that paints a shape fastest, which for most rectangles is a {@link RectMark}.
   */
  public static Mark of(Shape shape, PixelTransform transform, Theme theme) {
    Box box = shape.box();
    double stroke = transform.length(shape.stroke());
    int strokePixels = crisp(stroke);
    if (shape.kind() != Shape.Kind.RECT
        || (stroke > 0 && strokePixels == 0)
        || !(box.width() * transform.across() >= 1 && box.height() * transform.down() >= 1)) {
      return new ShapeMark(shape, transform, theme);
    }
    int x = PixelTransform.snap(transform.x(box.x()) - strokePixels / 2.0);
    int y = PixelTransform.snap(transform.y(box.y()) - strokePixels / 2.0);
    int right = PixelTransform.snap(transform.x(box.right()) + strokePixels / 2.0);
    int bottom = PixelTransform.snap(transform.y(box.bottom()) + strokePixels / 2.0);
    return new RectMark(
        new Rectangle(x, y, right - x, bottom - y),
        shape.radius() > 0 ? transform.length(shape.radius()) + strokePixels / 2.0 : 0,
        strokePixels,
        theme.argb(shape.colour()),
        theme.argb(shape.bottomColour()));
  }

  /** Returns a stroke's width in whole pixels, or zero for a hairline, which must stay faint. */
  private static int crisp(double width) {
    return width >= 0.75 ? (int) Math.round(width) : 0;
  }

  @Override
  public Rectangle bounds() {

    int reach = (int) (transform.length(shape.stroke()) / 2) + 2;
    return transform.snap(shape.box()).grown(reach, reach);
  }

  @Override
  public void paint(Surface surface) {
    setPaint(surface);
    double width = transform.length(shape.stroke());
    if (width == 0 && shape.kind() != Shape.Kind.LINE) {
      surface.fill(outline(0));
      return;
    }
    Box box = shape.box();
    int crisp = (box.width() == 0) != (box.height() == 0) ? crisp(width) : 0;
    surface.stroke(outline(crisp), crisp > 0 ? crisp : width);
  }

  private void setPaint(Surface surface) {
    int top = theme.argb(shape.colour());
    int bottom = theme.argb(shape.bottomColour());
    Rectangle box = transform.snap(shape.box());
    if (top == bottom || box.height <= 0) {
      surface.colour(top);
    } else {
      surface.gradient(box, top, bottom);
    }
  }

  /**
   * Returns the shape's path. If {@code crisp} is not zero, the path is moved so that a stroke of
   * that width covers whole pixels.
   */
  private Path outline(int crisp) {
    Box box = shape.box();
    double x = snapStroke(transform.x(box.x()), crisp);
    double y = snapStroke(transform.y(box.y()), crisp);
    double width = snapStroke(transform.x(box.right()), crisp) - x;
    double height = snapStroke(transform.y(box.bottom()), crisp) - y;
    if (shape.points().isEmpty() && (width < 0 || height < 0)) {
      return new Path();
    }
    double radius = Math.min(transform.length(shape.radius()), Math.min(width, height) / 2);
    return switch (shape.kind()) {
      case RECT -> Path.rounded(x, y, width, height, radius, radius);
      case OVAL -> Path.rounded(x, y, width, height, width / 2, height / 2);
      case LINE, POLYGON -> path(crisp);
    };
  }

  private Path path(int crisp) {
    Path path = new Path();
    Point first = shape.points().get(0);
    path.moveTo(
        snapStroke(transform.x(first.x()), crisp), snapStroke(transform.y(first.y()), crisp));
    for (Point point : shape.points()) {
      path.lineTo(
          snapStroke(transform.x(point.x()), crisp), snapStroke(transform.y(point.y()), crisp));
    }
    if (shape.kind() == Shape.Kind.POLYGON) {
      path.close();
    }
    return path;
  }

  private static double snapStroke(double position, int crisp) {
    return crisp == 0 ? position : PixelTransform.snap(position - crisp / 2.0) + crisp / 2.0;
  }
}
