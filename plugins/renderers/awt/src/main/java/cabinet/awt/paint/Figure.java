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
 * A shape. Upright edges fall on whole pixels, and all else is antialiased.
 *
 * @param shape the shape
 * @param at where its units fall
 * @param theme what its colours mean
 */
public record Figure(Shape shape, Mapping at, Theme theme) implements Mark {
  @Override
  public Rectangle bounds() {
    Rectangle bounds = at.snap(shape.box());
    if (!isSolidRectangle()) {
      int reach = (int) (at.length(shape.stroke()) / 2) + 2;
      bounds.grow(reach, reach);
    }
    return bounds;
  }

  @Override
  public void paint(Surface surface) {
    if (isSolidRectangle()) {
      fillRectangle(surface);
      return;
    }
    dip(surface);
    double width = at.length(shape.stroke());
    if (width == 0 && shape.kind() != Shape.Kind.LINE) {
      surface.graphics.fill(outline(0));
      return;
    }
    int crisp = isUpright() && width >= 0.75 ? (int) Math.round(width) : 0;
    int join = shape.kind() == Shape.Kind.RECT ? BasicStroke.JOIN_MITER : BasicStroke.JOIN_ROUND;
    surface.graphics.setStroke(
        new BasicStroke(crisp > 0 ? crisp : (float) width, BasicStroke.CAP_ROUND, join));
    surface.graphics.draw(outline(crisp));
  }

  private boolean isSolidRectangle() {
    return shape.kind() == Shape.Kind.RECT
        && shape.stroke() == 0
        && shape.box().width() * at.across() >= 1
        && shape.box().height() * at.down() >= 1;
  }

  private boolean isUpright() {
    Box box = shape.box();
    return shape.kind() == Shape.Kind.RECT
        || (shape.kind() == Shape.Kind.LINE && (box.width() == 0) != (box.height() == 0));
  }

  /** Only the rows with corners go through the antialiaser, which is many times slower. */
  private void fillRectangle(Surface surface) {
    Rectangle box = at.snap(shape.box());
    Rectangle clip = surface.clip();
    double radius = Math.min(at.length(shape.radius()), Math.min(box.width, box.height) / 2.0);
    int cap = (int) Math.ceil(radius);
    int from = box.y + cap;
    int to = Math.max(from, box.y + box.height - cap);
    fillRows(surface, box, Math.max(from, clip.y), Math.min(to, clip.y + clip.height));
    for (int y : new int[] {box.y, to}) {
      Rectangle band = clip.intersection(new Rectangle(box.x, y, box.width, cap));
      if (!band.isEmpty()) {
        surface.clip(band);
        dip(surface);
        surface.graphics.fill(
            new RoundRectangle2D.Double(
                box.x, box.y, box.width, box.height, 2 * radius, 2 * radius));
        surface.clip(clip);
      }
    }
  }

  private void fillRows(Surface surface, Rectangle box, int from, int to) {
    int top = theme.argb(shape.colour());
    int bottom = theme.argb(shape.bottomColour());
    int step = top == bottom ? to - from : 1;
    surface.smooth(false);
    for (int y = from; y < to; y += step) {
      surface.colour(Surface.mix(top, bottom, (double) (y - box.y) / box.height));
      surface.graphics.fillRect(box.x, y, box.width, step);
    }
  }

  private void dip(Surface surface) {
    int top = theme.argb(shape.colour());
    int bottom = theme.argb(shape.bottomColour());
    Rectangle box = at.snap(shape.box());
    surface.smooth(true);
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
