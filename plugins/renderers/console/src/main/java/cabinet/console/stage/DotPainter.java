package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import java.util.List;

/**
 * Draws thin and small shapes in braille dots, which have twice the resolution of half blocks in
 * each direction. A cell of dots has only one colour and a background, so a cell that needs two
 * colours of its own falls back to half blocks.
 */
final class DotPainter {
  /** Dots to a pixel, in each direction. */
  private static final int DOTS = 2;

  /** A line is thin below this width in pixels, where it would round to two dots. */
  private static final double THIN = 0.75;

  /**
   * A polygon is small up to this area in pixels. Unlike its box, the area does not change as it
   * turns, so a spinning shape keeps one look.
   */
  private static final double SMALL_AREA = 8;

  /** From this length in pixels an oval or a bar is two half blocks, which stand out more. */
  private static final double SOLID = 1.5;

  /** Below this thickness in pixels, an oval or a bar of any length is a line of dots. */
  private static final double HAIRLINE = 0.35;

  private static final int MOST_OVAL_SIDES = 256;

  private final Raster raster;

  /** For each cell, the dots of the shape that is being drawn. */
  private final int[] marked;

  private final int[] touched;
  private int count;

  DotPainter(Raster raster) {
    this.raster = raster;
    marked = new int[raster.cols * raster.rows];
    touched = new int[marked.length];
  }

  /**
   * Returns whether a shape is too thin or too small for half blocks. The box {@code unit} is where
   * the unit square at the origin lies, in pixels.
   */
  static boolean suits(Shape shape, Box unit) {
    double width = shape.box().width() * unit.width();
    double height = shape.box().height() * unit.height();
    if (shape.stroke() > 0 || shape.kind() == Shape.Kind.LINE) {
      return shape.stroke() * Math.min(unit.width(), unit.height()) < THIN;
    }
    if (shape.kind() == Shape.Kind.POLYGON) {
      return area(shape.points()) * unit.width() * unit.height() <= SMALL_AREA;
    }
    double thickness = Math.min(width, height);
    boolean slight = shape.kind() == Shape.Kind.OVAL || thickness < THIN;
    return thickness < HAIRLINE || (slight && Math.max(width, height) < SOLID);
  }

  /** Returns the area of a polygon, counting a part that is folded over as well. */
  private static double area(List<Point> points) {
    double x = 0;
    double y = 0;
    for (Point point : points) {
      x += point.x() / points.size();
      y += point.y() / points.size();
    }
    double twice = 0;
    Point last = points.get(points.size() - 1);
    for (Point point : points) {
      twice += Math.abs((last.x() - x) * (point.y() - y) - (point.x() - x) * (last.y() - y));
      last = point;
    }
    return twice / 2;
  }

  /** Draws a line or an outline through points that are given in pixels. */
  void line(double[] xs, double[] ys, int argb) {
    trace(inDots(xs, 0), inDots(ys, 0));
    flush(argb);
  }

  /** Draws a closed path in pixels. It moves by whole dots, so that it keeps its form. */
  void polygon(double[] xs, double[] ys, Box box, boolean filled, int argb) {
    double[] across = inDots(xs, centring(box.x(), box.width()));
    double[] down = inDots(ys, centring(box.y(), box.height()));
    trace(across, down);
    if (filled) {
      fill(across, down, box);
    }
    flush(argb);
  }

  /** Draws the outline of the oval in a box of pixels. */
  void ring(Box box, int argb) {
    int sides = 4 * (int) Math.min(MOST_OVAL_SIDES / 4.0, 2 + (box.width() + box.height()) / 4);
    double[] xs = new double[sides + 1];
    double[] ys = new double[sides + 1];
    for (int i = 0; i <= sides; i++) {
      xs[i] = box.x() + box.width() * (1 + Math.cos(2 * Math.PI * i / sides)) / 2;
      ys[i] = box.y() + box.height() * (1 + Math.sin(2 * Math.PI * i / sides)) / 2;
    }
    polygon(xs, ys, box, false, argb);
  }

  /** Fills a box of pixels. */
  void block(Box box, int argb) {
    int width = size(box.width());
    int height = size(box.height());
    int left = PixelRounding.nearest(DOTS * box.centre().x() - width / 2.0);
    int top = PixelRounding.nearest(DOTS * box.centre().y() - height / 2.0);
    for (int y = Math.max(0, top); y < Math.min(height(), top + height); y++) {
      for (int x = Math.max(0, left); x < Math.min(width(), left + width); x++) {
        mark(x, y);
      }
    }
    flush(argb);
  }

  /** Returns a length in dots. A whole dot becomes two, so that a bullet stands out from a star. */
  private static int size(double pixels) {
    return DOTS * pixels < 0.95 ? 1 : Math.max(2, PixelRounding.nearest(DOTS * pixels));
  }

  /** Returns the shift in dots that puts both ends of a span equally near the centres of dots. */
  private static double centring(double start, double length) {
    double dots = PixelRounding.nearest(DOTS * length) + 1.0;
    double first = DOTS * (start + length / 2) - dots / 2;
    return PixelRounding.nearest(first) - first;
  }

  private static double[] inDots(double[] pixels, double shift) {
    double[] dots = new double[pixels.length];
    for (int i = 0; i < dots.length; i++) {
      dots[i] = DOTS * pixels[i] + shift;
    }
    return dots;
  }

  private void trace(double[] xs, double[] ys) {
    for (int i = 0; i < xs.length; i++) {
      mark(PixelRounding.whole(xs[i]), PixelRounding.whole(ys[i]));
      if (i > 0 && Math.abs(xs[i] - xs[i - 1]) >= Math.abs(ys[i] - ys[i - 1])) {
        segment(xs[i - 1], ys[i - 1], xs[i], ys[i], true);
      } else if (i > 0) {
        segment(ys[i - 1], xs[i - 1], ys[i], xs[i], false);
      }
    }
  }

  /**
   * Marks one dot for each step between the ends, along the axis on which they are further apart.
   */
  private void segment(double along1, double aside1, double along2, double aside2, boolean level) {
    int first = Math.max(0, PixelRounding.whole(Math.min(along1, along2)) + 1);
    int end = Math.min(level ? width() : height(), PixelRounding.whole(Math.max(along1, along2)));
    double slope = (aside2 - aside1) / (along2 - along1);
    for (int along = first; along < end; along++) {
      int aside = PixelRounding.whole(aside1 + (along + 0.5 - along1) * slope);
      mark(level ? along : aside, level ? aside : along);
    }
  }

  private void fill(double[] xs, double[] ys, Box box) {
    int right = Math.min(width() - 1, PixelRounding.whole(DOTS * box.right()));
    int bottom = Math.min(height() - 1, PixelRounding.whole(DOTS * box.bottom()));
    for (int y = Math.max(0, PixelRounding.whole(DOTS * box.y())); y <= bottom; y++) {
      for (int x = Math.max(0, PixelRounding.whole(DOTS * box.x())); x <= right; x++) {
        if (ShapePainter.encloses(xs, ys, x + 0.5, y + 0.5)) {
          mark(x, y);
        }
      }
    }
  }

  private void mark(int x, int y) {
    if (x >= 0 && y >= 0 && x < width() && y < height()) {
      int cell = y / 4 * raster.cols + x / 2;
      if (marked[cell] == 0) {
        touched[count++] = cell;
      }
      marked[cell] |= Braille.dot(x, y);
    }
  }

  /**
   * Puts the marked dots on the raster. Where they meet dots of another colour, the cell takes the
   * colour that has more. A shape that would then show its colour nowhere takes its cells anyway,
   * or shares them in half blocks.
   */
  private void flush(int argb) {
    boolean shows = false;
    for (int i = 0; i < count; i++) {
      shows |= leads(touched[i]);
    }
    for (int i = 0; i < count; i++) {
      int cell = touched[i];
      int own = marked[cell];
      int others = raster.dotsOfAnotherColour(cell, argb);
      boolean bothFillTheirHalf = Integer.bitCount(own) > 2 && Integer.bitCount(others) > 2;
      boolean bothAlone = count == 1 && Integer.bitCount(others) <= Integer.bitCount(own);
      boolean apart = others != 0 && (halves(own) & halves(others)) == 0;
      if (raster.hasTwoColours(cell) || (apart && (!shows || bothAlone || bothFillTheirHalf))) {
        raster.plotDotsAsPixels(cell, own, argb);
      } else {
        raster.addDots(cell, own, argb, !shows || leads(cell));
      }
      marked[cell] = 0;
    }
    count = 0;
  }

  private boolean leads(int cell) {
    return Integer.bitCount(marked[cell]) >= Integer.bitCount(raster.dots(cell) & ~marked[cell]);
  }

  private static int halves(int dots) {
    return ((dots & Braille.UPPER) == 0 ? 0 : 1) | ((dots & Braille.LOWER) == 0 ? 0 : 2);
  }

  private int width() {
    return DOTS * raster.cols;
  }

  private int height() {
    return 2 * DOTS * raster.rows;
  }
}
