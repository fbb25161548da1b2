package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;
import org.jspecify.annotations.Nullable;

/**
 * Rasterises shapes without antialiasing, which would only blur them at a terminal's resolution.
 * Thin and small shapes are passed on, to be drawn in box-drawing characters or in dots.
 */
final class ShapePainter {
  /** A little under 1, so that an oval of three pixels is not a square. */
  private static final double OVAL_EDGE = 0.87;

  /** Breaks the tie for a line that runs exactly between two pixels. */
  private static final double NUDGE = 1e-4;

  // The lengths, in pixels, up to which a level or upright line may be drawn in dots.
  private static final double LONGEST_STREAK = 1.5;
  private static final double LONGEST_SIDE = 8;

  // The sample points within a pixel. They are symmetric and avoid the diagonals, where an edge
  // could pass exactly through them.
  private static final double[] SAMPLES_ACROSS = {0.125, 0.375, 0.625, 0.875};
  private static final double[] SAMPLES_DOWN = {0.11, 0.36, 0.64, 0.89};

  private final Raster raster;
  private final TerminalTheme theme;
  private final BoxLines boxLines;

  /**
   * The serial number of the shape that last painted each pixel, so that a translucent shape is
   * never blended twice.
   */
  private final int[] painted;

  private @Nullable DotPainter dots;
  private int number;
  private boolean visible;
  private int topColour;
  private int bottomColour;
  private Rect bounds = Rect.NONE;

  ShapePainter(Raster raster, TerminalTheme theme) {
    this.raster = raster;
    this.theme = theme;
    boxLines = new BoxLines(raster);
    painted = new int[raster.cols * raster.rows * 2];
  }

  /** Draws a shape of the stage, which gets at least one pixel. */
  void draw(Shape shape, Viewport viewport) {
    Box unit = new Box(-viewport.left(), -viewport.top(), viewport.scale(), viewport.scale());
    draw(shape, unit, false);
  }

  /**
   * Returns whether a sprite is a line drawing or a small figure, such as a ship, that has no form
   * made for a terminal. Its shapes are then drawn as those of the stage are.
   */
  boolean isFine(Sprite sprite, Box box) {
    return theme.braille
        && sprite.glyphs().isEmpty()
        && !sprite.shapes().isEmpty()
        && DotPainter.suits(sprite.shapes().get(0), unit(sprite, box));
  }

  /** Draws a sprite that {@link #isFine} in a box of pixels, with no rounding. */
  void drawFine(Sprite sprite, Box box) {
    for (Shape shape : sprite.shapes()) {
      draw(shape, unit(sprite, box), false);
    }
  }

  private static Box unit(Sprite sprite, Box box) {
    return new Box(box.x(), box.y(), box.width() / sprite.width(), box.height() / sprite.height());
  }

  /**
   * Draws a sprite's shapes in a rectangle of pixels, leaving out details thinner than half a
   * pixel.
   */
  void draw(Sprite sprite, Rect place) {
    Box unit = unit(sprite, new Box(place.x(), place.y(), place.width(), place.height()));
    boolean first = true;
    for (Shape shape : sprite.shapes()) {
      double across = (shape.box().width() + shape.stroke()) * unit.width();
      double down = (shape.box().height() + shape.stroke()) * unit.height();
      double thinnest = shape.stroke() > 0 ? shape.stroke() * unit.width() : Math.min(across, down);
      if (first || thinnest >= 0.5) {
        draw(shape, unit, true);
      }
      first = false;
    }
  }

  /** Draws a shape. The box {@code unit} is where the unit square at the origin lies, in pixels. */
  private void draw(Shape shape, Box unit, boolean inSprite) {
    Box own = shape.box();
    Box box =
        new Box(
            unit.x() + own.x() * unit.width(),
            unit.y() + own.y() * unit.height(),
            own.width() * unit.width(),
            own.height() * unit.height());
    Shape.Kind kind = shape.kind();
    boolean line = kind == Shape.Kind.LINE;
    topColour = theme.argb(shape.colour());
    bottomColour = theme.argb(shape.bottomColour());
    if ((topColour | bottomColour) >>> 24 == 0
        || !(line || (own.width() > 0 && own.height() > 0))) {
      return;
    }
    number++;
    visible = false;
    bounds =
        line || kind == Shape.Kind.RECT ? PixelRounding.snapped(box) : PixelRounding.rigid(box);
    double stroke = shape.stroke() * Math.min(unit.width(), unit.height());
    boolean thin = !inSprite && stroke < 1;
    boolean fine = !inSprite && theme.braille && DotPainter.suits(shape, unit);
    if (kind == Shape.Kind.RECT && thin && stroke > 0 && bounds.height() > 2) {
      frame(PixelRounding.cells(box), stroke, shape.radius() > 0);
    } else if (fine && !isRule(shape, unit, box)) {
      inDots(shape, unit, box);
    } else if (line || (kind == Shape.Kind.POLYGON && stroke > 0)) {
      path(shape, unit, stroke, thin);
    } else if (kind == Shape.Kind.POLYGON) {
      polygon(shape);
    } else {
      solid(kind == Shape.Kind.OVAL, shape.radius() * unit.width(), stroke);
    }
    int x = PixelRounding.whole(box.centre().x());
    int y = PixelRounding.whole(box.centre().y());
    if (!visible && bounds.width() <= 4 && bounds.height() <= 4 && raster.area.contains(x, y)) {
      plot(x, y);
    }
  }

  /**
   * Returns whether a path is level or upright throughout, and so suits box drawing. One that
   * starts among dots is a side of some figure, and a very short one by itself is a streak.
   */
  private boolean isRule(Shape shape, Box unit, Box box) {
    double[] xs = xs(shape, unit.x(), unit.width());
    double[] ys = ys(shape, unit.y(), unit.height());
    if ((shape.stroke() == 0 && shape.kind() != Shape.Kind.LINE) || !BoxLines.canDraw(xs, ys)) {
      return false;
    }
    long start = raster.glyphAt(PixelRounding.whole(xs[0]), PixelRounding.whole(ys[0]));
    double length = Math.max(box.width(), box.height());
    if (Braille.dots(start) != 0) {
      return length > LONGEST_SIDE;
    }
    return length > LONGEST_STREAK || (start >= '─' && start <= '╿');
  }

  private void inDots(Shape shape, Box unit, Box box) {
    visible = true;
    int argb = colourAt(128);
    if (theme.mono && !raster.shows(argb)) {
      return;
    }
    if (dots == null) {
      dots = new DotPainter(raster);
    }
    Shape.Kind kind = shape.kind();
    double[] xs = xs(shape, unit.x(), unit.width());
    double[] ys = ys(shape, unit.y(), unit.height());
    if (kind == Shape.Kind.LINE) {
      dots.line(xs, ys, argb);
    } else if (kind == Shape.Kind.POLYGON) {
      dots.polygon(xs, ys, box, shape.stroke() == 0, argb);
    } else if (shape.stroke() == 0) {
      dots.block(box, argb);
    } else if (kind == Shape.Kind.OVAL) {
      dots.ring(box, argb);
    } else {
      double[] across = {box.x(), box.right(), box.right(), box.x(), box.x()};
      double[] down = {box.y(), box.y(), box.bottom(), box.bottom(), box.y()};
      dots.polygon(across, down, box, false, argb);
    }
  }

  private void frame(Rect cells, double stroke, boolean round) {
    double left = cells.x() + 0.5;
    double right = cells.right() - 0.5;
    double top = 2 * cells.y() + 1;
    double bottom = 2 * cells.bottom() - 1;
    double[] xs = {left, right, right, left, left};
    boxLines.draw(xs, new double[] {top, top, bottom, bottom, top}, stroke, round, topColour);
    visible = true;
  }

  private void solid(boolean oval, double radius, double stroke) {
    double wall = Math.max(1, Math.rint(stroke));
    Rect part = bounds.within(raster.area);
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        if (inside(x, y, oval, radius, 0) && !(stroke > 0 && inside(x, y, oval, radius, wall))) {
          plot(x, y);
        }
      }
    }
  }

  private boolean inside(int x, int y, boolean oval, double radius, double inset) {
    double halfWidth = bounds.width() / 2.0 - inset;
    double halfHeight = bounds.height() / 2.0 - inset;
    double dx = Math.abs(x + 0.5 - bounds.x() - bounds.width() / 2.0);
    double dy = Math.abs(y + 0.5 - bounds.y() - bounds.height() / 2.0);
    if (dx >= halfWidth || dy >= halfHeight) {
      return false;
    }
    if (oval) {
      double edge = Math.min(halfWidth, halfHeight) == 1.5 ? OVAL_EDGE : 1;
      return square(dx / halfWidth) + square(dy / halfHeight) <= edge;
    }
    double corner = Math.max(0, Math.min(radius - inset, Math.min(halfWidth, halfHeight)));
    double outX = Math.max(0, dx - halfWidth + corner);
    double outY = Math.max(0, dy - halfHeight + corner);
    return square(outX) + square(outY) <= square(corner);
  }

  /** Fills a polygon, painting each pixel in which it covers at least 7 of 16 sample points. */
  private void polygon(Shape shape) {
    Box own = shape.box();
    double across = bounds.width() / own.width();
    double down = bounds.height() / own.height();
    double[] xs = xs(shape, bounds.x() - own.x() * across, across);
    double[] ys = ys(shape, bounds.y() - own.y() * down, down);
    Rect part = bounds.within(raster.area);
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        int covered = 0;
        for (double right : SAMPLES_ACROSS) {
          for (double below : SAMPLES_DOWN) {
            covered += encloses(xs, ys, x + right, y + below) ? 1 : 0;
          }
        }
        if (covered >= 7) {
          plot(x, y);
        }
      }
    }
  }

  /** Returns whether a closed path surrounds a point. */
  static boolean encloses(double[] xs, double[] ys, double x, double y) {
    boolean inside = false;
    for (int i = 1; i < xs.length; i++) {
      if ((ys[i] > y) != (ys[i - 1] > y)
          && x < xs[i] + (xs[i - 1] - xs[i]) * (y - ys[i]) / (ys[i - 1] - ys[i])) {
        inside = !inside;
      }
    }
    return inside;
  }

  private void path(Shape shape, Box unit, double stroke, boolean thin) {
    double[] xs = xs(shape, unit.x(), unit.width());
    double[] ys = ys(shape, unit.y(), unit.height());
    if (thin && BoxLines.canDraw(xs, ys)) {
      boxLines.draw(xs, ys, stroke, false, topColour);
      visible = true;
      return;
    }
    for (int i = 0; i < xs.length; i++) {
      int before = Math.max(0, i - 1);
      segment(xs[before], ys[before], xs[i], ys[i], Math.max(0.5, stroke / 2));
    }
  }

  private void segment(double x1, double y1, double x2, double y2, double reach) {
    Box around = new Box(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1), Math.abs(y2 - y1));
    Rect part = PixelRounding.snapped(around.inset(-reach - 1)).within(raster.area);
    double length = Math.max(square(x2 - x1) + square(y2 - y1), Double.MIN_NORMAL);
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int x = part.x(); x < part.right(); x++) {
        double dx = x + 0.5 - NUDGE - x1;
        double dy = y + 0.5 - NUDGE - y1;
        double along = Math.max(0, Math.min(1, (dx * (x2 - x1) + dy * (y2 - y1)) / length));
        if (square(dx - along * (x2 - x1)) + square(dy - along * (y2 - y1)) <= square(reach)) {
          plot(x, y);
        }
      }
    }
  }

  private void plot(int x, int y) {
    if (painted[y * raster.cols + x] == number) {
      return;
    }
    painted[y * raster.cols + x] = number;
    visible = true;
    int argb = topColour;
    if (bottomColour != topColour) {
      argb =
          colourAt(
              Math.max(0, Math.min(255, (int) (255 * (y + 0.5 - bounds.y()) / bounds.height()))));
    }
    raster.plotIn(bounds, x, y, argb);
  }

  /** Returns the shape's colour at a height, from 0 at its top to 255 at its bottom. */
  private int colourAt(int down) {
    int alpha = Rgb.mix(topColour >>> 24, bottomColour >>> 24, down);
    return alpha << 24 | Rgb.mix(topColour, bottomColour, down);
  }

  private static double[] xs(Shape shape, double origin, double scale) {
    double[] xs = new double[corners(shape)];
    for (int i = 0; i < xs.length; i++) {
      xs[i] = origin + shape.points().get(i % shape.points().size()).x() * scale;
    }
    return xs;
  }

  private static double[] ys(Shape shape, double origin, double scale) {
    double[] ys = new double[corners(shape)];
    for (int i = 0; i < ys.length; i++) {
      ys[i] = origin + shape.points().get(i % shape.points().size()).y() * scale;
    }
    return ys;
  }

  /**
   * Returns the number of points in a shape's path. A polygon repeats its first point, to close it.
   */
  private static int corners(Shape shape) {
    return shape.points().size() + (shape.kind() == Shape.Kind.POLYGON ? 1 : 0);
  }

  private static double square(double value) {
    return value * value;
  }
}
