package cabinet.console.stage;

/** Draws thin vertical and horizontal lines with box-drawing characters, joined where they meet. */
final class BoxLines {
  private static final int UP = 1;
  private static final int RIGHT = 2;
  private static final int DOWN = 4;
  private static final int LEFT = 8;

  // Each string is indexed by the bit set of the directions in which lines leave a cell.
  private static final String LIGHT = " │─└││┌├─┘─┴┐┤┬┼";
  private static final String ROUND = " │─╰││╭├─╯─┴╮┤┬┼";
  private static final String HEAVY = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋";

  /** The width, in pixels, from which a line is heavy. */
  private static final double HEAVY_FROM = 0.35;

  private final Raster raster;
  private final int[] arms;

  BoxLines(Raster raster) {
    this.raster = raster;
    arms = new int[raster.cols * raster.rows];
  }

  /**
   * Returns whether a path has a non-zero length, and every segment of it is vertical or
   * horizontal.
   */
  static boolean canDraw(double[] xs, double[] ys) {
    boolean moves = false;
    for (int i = 1; i < xs.length; i++) {
      if (xs[i] != xs[i - 1] && ys[i] != ys[i - 1]) {
        return false;
      }
      moves |= xs[i] != xs[i - 1] || ys[i] != ys[i - 1];
    }
    return moves;
  }

  /** Draws a path whose points are in pixels. */
  void draw(double[] xs, double[] ys, double width, boolean round, int argb) {
    String set = round ? ROUND : width >= HEAVY_FROM ? HEAVY : LIGHT;
    for (int i = 1; i < xs.length; i++) {
      if (xs[i] != xs[i - 1]) {
        run(xs[i - 1], xs[i], cell(ys[i] / 2, raster.rows), true, set, argb);
      } else if (ys[i] != ys[i - 1]) {
        run(ys[i - 1] / 2, ys[i] / 2, cell(xs[i], raster.cols), false, set, argb);
      }
    }
  }

  private void run(double from, double to, int across, boolean horizontal, String set, int argb) {
    int length = horizontal ? raster.cols : raster.rows;
    if (across < 0 || across >= (horizontal ? raster.rows : raster.cols)) {
      return;
    }
    int first = cell(Math.min(from, to), length);
    int last = cell(Math.max(from, to), length);
    for (int along = Math.max(0, first); along <= Math.min(length - 1, last); along++) {
      int col = horizontal ? along : across;
      int row = horizontal ? across : along;
      int at = row * raster.cols + col;
      int back = along > first ? (horizontal ? LEFT : UP) : 0;
      int forth = along < last || first == last ? (horizontal ? RIGHT : DOWN) : 0;
      // A line that stops at a cell's edge shows in that cell only if another joins it there.
      boolean touches = along > first && along >= Math.max(from, to);
      boolean joins = (arms[at] & (horizontal ? UP | DOWN : LEFT | RIGHT)) != 0;
      arms[at] |= back | forth;
      if (!touches || joins) {
        raster.write(col, row, set.charAt(arms[at]), argb, 0);
      }
    }
  }

  /** A line along the far edge of the stage belongs to its last cell. */
  private static int cell(double position, int count) {
    return position == count ? count - 1 : PixelRounding.whole(position);
  }
}
