package cabinet.awt.paint;

import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/**
 * An antialiased shape. Level and upright lines fall on whole pixels.
 *
 * @param shape the shape
 * @param at where its units fall
 * @param theme what its colours mean
 */
public record Figure(Shape shape, Mapping at, Theme theme) implements Mark {
  /** Returns the quickest mark that shows a shape. */
  public static Mark of(Shape shape, Mapping at, Theme theme) {
    Box box = shape.box();
    double stroke = at.length(shape.stroke());
    int wall = crisp(stroke);
    if (shape.kind() != Shape.Kind.RECT
        || (stroke > 0 && wall == 0)
        || !(box.width() * at.across() >= 1 && box.height() * at.down() >= 1)) {
      return new Figure(shape, at, theme);
    }
    int x = Mapping.snap(at.x(box.x()) - wall / 2.0);
    int y = Mapping.snap(at.y(box.y()) - wall / 2.0);
    int right = Mapping.snap(at.x(box.right()) + wall / 2.0);
    int bottom = Mapping.snap(at.y(box.bottom()) + wall / 2.0);
    return new Slab(
        new Rectangle(x, y, right - x, bottom - y),
        shape.radius() > 0 ? at.length(shape.radius()) + wall / 2.0 : 0,
        wall,
        theme.argb(shape.colour()),
        theme.argb(shape.bottomColour()));
  }

  /** Returns a stroke's width in whole pixels, or zero for a hairline, which must stay faint. */
  private static int crisp(double width) {
    return width >= 0.75 ? (int) Math.round(width) : 0;
  }

  @Override
  public Rectangle bounds() {
    Rectangle bounds = at.snap(shape.box());
    int reach = (int) (at.length(shape.stroke()) / 2) + 2;
    bounds.grow(reach, reach);
    return bounds;
  }

  @Override
  public void paint(Surface surface) {
    dip(surface);
    double width = at.length(shape.stroke());
    if (width == 0 && shape.kind() != Shape.Kind.LINE) {
      surface.graphics.fill(outline(0));
      return;
    }
    Box box = shape.box();
    int crisp = (box.width() == 0) != (box.height() == 0) ? crisp(width) : 0;
    surface.graphics.setStroke(
        new BasicStroke(
            crisp > 0 ? crisp : (float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    surface.graphics.draw(outline(crisp));
  }

  private void dip(Surface surface) {
    int top = theme.argb(shape.colour());
    int bottom = theme.argb(shape.bottomColour());
    Rectangle box = at.snap(shape.box());
    if (top == bottom || box.height <= 0) {
      surface.colour(top);
    } else {
      surface.graphics.setPaint(
          new GradientPaint(
              0, box.y, new Color(top, true), 0, box.y + box.height, new Color(bottom, true)));
    }
  }

  /** Returns its path, moved so that a stroke of {@code crisp} pixels, if any, fills whole ones. */
  private java.awt.Shape outline(int crisp) {
    Box box = shape.box();
    double x = settle(at.x(box.x()), crisp);
    double y = settle(at.y(box.y()), crisp);
    double width = settle(at.x(box.right()), crisp) - x;
    double height = settle(at.y(box.bottom()), crisp) - y;
    double arc = Math.min(2 * at.length(shape.radius()), Math.min(width, height));
    return switch (shape.kind()) {
      case RECT -> new RoundRectangle2D.Double(x, y, width, height, arc, arc);
      case OVAL -> new Ellipse2D.Double(x, y, width, height);
      case LINE, POLYGON -> path(crisp);
    };
  }

  private Path2D path(int crisp) {
    Path2D path = new Path2D.Double();
    Point first = shape.points().get(0);
    path.moveTo(settle(at.x(first.x()), crisp), settle(at.y(first.y()), crisp));
    for (Point point : shape.points()) {
      path.lineTo(settle(at.x(point.x()), crisp), settle(at.y(point.y()), crisp));
    }
    if (shape.kind() == Shape.Kind.POLYGON) {
      path.closePath();
    }
    return path;
  }

  private static double settle(double position, int crisp) {
    return crisp == 0 ? position : Mapping.snap(position - crisp / 2.0) + crisp / 2.0;
  }
}
