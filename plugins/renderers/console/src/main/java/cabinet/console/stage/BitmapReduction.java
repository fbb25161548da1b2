package cabinet.console.stage;

import cabinet.api.scene.Bitmap;
import java.util.ArrayList;
import java.util.List;

/**
 * Reduces a bitmap, in its own colours only. Each pixel takes the square at its centre, unless it
 * holds a part so thin that it passes between the centres. That part gets the pixel, as a thin
 * shape would.
 */
final class BitmapReduction {
  private final Bitmap bitmap;
  private final List<String> rows;
  private final Axis across;
  private final Axis down;
  private final char[][] codes;
  private final boolean[][] settled;

  /** How the squares of a row or a column fall into pixels, of which there are no more. */
  private static final class Axis {
    /** For each pixel, the square at its centre. */
    final int[] centre;

    /** For each square, its pixel. */
    final int[] pixel;

    /** For each square, how many of those before it are centres. */
    private final int[] centresBefore;

    Axis(int squares, int pixels) {
      centre = new int[pixels];
      pixel = new int[squares];
      centresBefore = new int[squares + 1];
      for (int i = 0; i < pixels; i++) {
        centre[i] = PixelRounding.sample(i, pixels, squares);
        centresBefore[centre[i] + 1] = 1;
      }
      for (int i = 0; i < squares; i++) {
        pixel[i] = PixelRounding.sample(i, squares, pixels);
        centresBefore[i + 1] += centresBefore[i];
      }
    }

    boolean hasNoCentre(int from, int to) {
      return centresBefore[from] == centresBefore[to];
    }
  }

  private BitmapReduction(Bitmap bitmap, int width, int height) {
    this.bitmap = bitmap;
    rows = bitmap.rows();
    across = new Axis(rows.get(0).length(), width);
    down = new Axis(rows.size(), height);
    codes = new char[height][width];
    settled = new boolean[height][width];
  }

  /** Returns the rows of a bitmap at a size that is no larger in either direction. */
  static List<String> of(Bitmap bitmap, int width, int height) {
    return new BitmapReduction(bitmap, width, height).reduce();
  }

  private List<String> reduce() {
    for (int y = 0; y < codes.length; y++) {
      String row = rows.get(down.centre[y]);
      for (int x = 0; x < codes[y].length; x++) {
        codes[y][x] = row.charAt(across.centre[x]);
      }
    }
    keepThinRuns();
    List<String> reduced = new ArrayList<>();
    for (char[] row : codes) {
      reduced.add(new String(row));
    }
    return reduced;
  }

  /** Finds each run of one colour, along a row or down a column, that holds no centre. */
  private void keepThinRuns() {
    int[] runTops = new int[across.pixel.length];
    char[] above = rows.get(0).toCharArray();
    for (int y = 0; y < rows.size(); y++) {
      if (y == 0 || down.pixel[y] != down.pixel[y - 1] || !rows.get(y).equals(rows.get(y - 1))) {
        char[] row = rows.get(y).toCharArray();
        endRunsAlong(row, y);
        endRunsAbove(row, above, y, runTops);
        above = row;
      }
    }
    for (int x = 0; x < runTops.length; x++) {
      if (down.hasNoCentre(runTops[x], rows.size())) {
        keep(x, rows.size() - 1, above[x]);
      }
    }
  }

  private void endRunsAlong(char[] row, int y) {
    for (int start = 0, end = 0; start < row.length; start = end) {
      char code = row[start];
      while (end < row.length && row[end] == code) {
        end++;
      }
      if (across.hasNoCentre(start, end)) {
        keep((start + end - 1) / 2, y, code);
      }
    }
  }

  private void endRunsAbove(char[] row, char[] above, int y, int[] runTops) {
    for (int x = 0; x < row.length; x++) {
      if (row[x] != above[x]) {
        if (down.hasNoCentre(runTops[x], y)) {
          keep(x, (runTops[x] + y - 1) / 2, above[x]);
        }
        runTops[x] = y;
      }
    }
  }

  /** Gives a square's pixel its colour, unless that pixel already shows a thin part. */
  private void keep(int col, int row, char code) {
    int x = across.pixel[col];
    int y = down.pixel[row];
    if (!settled[y][x] && codes[y][x] != code && bitmap.palette().containsKey(code)) {
      settled[y][x] = true;
      if (!isHairline(across.centre[x], down.centre[y], codes[y][x])) {
        codes[y][x] = code;
      }
    }
  }

  private boolean isHairline(int col, int row, char code) {
    return bitmap.palette().containsKey(code)
        && ((!has(col - 1, row, code) && !has(col + 1, row, code))
            || (!has(col, row - 1, code) && !has(col, row + 1, code)));
  }

  private boolean has(int col, int row, char code) {
    boolean inside = col >= 0 && row >= 0 && col < across.pixel.length && row < rows.size();
    return inside && rows.get(row).charAt(col) == code;
  }
}
