package cabinet.console.stage;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Colour;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Draws one bitmap, in its own colours only. Each pixel shows the square at its centre, unless the
 * bitmap is reduced and the pixel holds a part so thin that it passes between all the centres. That
 * part gets the pixel, as a thin shape would.
 */
final class BitmapPainter {
  private final Bitmap bitmap;
  private final List<String> rows;
  private final Rect place;
  private final int width;

  /** Takes a bitmap that has at least one square, and the pixels that it covers. */
  BitmapPainter(Bitmap bitmap, Rect place) {
    this.bitmap = bitmap;
    this.place = place;
    rows = bitmap.rows();
    width = rows.get(0).length();
  }

  void paint(Raster raster, TerminalTheme theme) {
    raster.shadeAsPicture();
    boolean reduced = place.width() < width || place.height() < rows.size();
    Rect part = place.within(raster.area);
    for (int y = part.y() - place.y(); y < part.bottom() - place.y(); y++) {
      String row = rows.get(centre(y, place.height(), rows.size()));
      for (int x = part.x() - place.x(); x < part.right() - place.x(); x++) {
        char code = row.charAt(centre(x, place.width(), width));
        Colour thin = reduced ? thinPart(x, y, code) : null;
        Colour colour = thin != null ? thin : bitmap.palette().get(code);
        if (colour != null) {
          raster.plotIn(place, place.x() + x, place.y() + y, theme.argb(colour));
        }
      }
    }
  }

  /** Returns the colour of a thin part in a pixel, if it has one besides its centre's. */
  private @Nullable Colour thinPart(int x, int y, char central) {
    int col = centre(x, place.width(), width);
    int row = centre(y, place.height(), rows.size());
    int left = Math.min(col, start(x, place.width(), width));
    int right = Math.max(col + 1, start(x + 1, place.width(), width));
    int bottom = Math.max(row + 1, start(y + 1, place.height(), rows.size()));
    for (int down = Math.min(row, start(y, place.height(), rows.size())); down < bottom; down++) {
      String codes = rows.get(down);
      for (int across = left; across < right; across++) {
        char code = codes.charAt(across);
        if (code != central && bitmap.palette().containsKey(code) && isThin(across, down, x, y)) {
          // Where the centre is itself a thin part, as on a hatched ground, it keeps its pixel.
          boolean taken = bitmap.palette().containsKey(central) && isNarrow(col, row, central);
          return taken ? null : bitmap.palette().get(code);
        }
      }
    }
    return null;
  }

  /**
   * Returns whether the colour of a square in a pixel ends on both sides before it reaches a column
   * of centres, or before it reaches a row of them.
   */
  private boolean isThin(int col, int row, int x, int y) {
    int toCol = centre(x, place.width(), width);
    int toRow = centre(y, place.height(), rows.size());
    int nextCol = centre(col < toCol ? x - 1 : x + 1, place.width(), width);
    int nextRow = centre(row < toRow ? y - 1 : y + 1, place.height(), rows.size());
    return !(runs(col, row, toCol, row) || runs(col, row, nextCol, row))
        || !(runs(col, row, col, toRow) || runs(col, row, col, nextRow));
  }

  private boolean isNarrow(int col, int row, char code) {
    return (!has(col - 1, row, code) && !has(col + 1, row, code))
        || (!has(col, row - 1, code) && !has(col, row + 1, code));
  }

  /** Returns whether one colour runs from a square to another in its row or column. */
  private boolean runs(int col, int row, int toCol, int toRow) {
    char code = rows.get(row).charAt(col);
    for (int y = Math.min(row, toRow); y <= Math.max(row, toRow); y++) {
      for (int x = Math.min(col, toCol); x <= Math.max(col, toCol); x++) {
        if (!has(x, y, code)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean has(int col, int row, char code) {
    return col >= 0
        && row >= 0
        && col < width
        && row < rows.size()
        && rows.get(row).charAt(col) == code;
  }

  private static int centre(int pixel, int pixels, int squares) {
    return PixelRounding.whole((pixel + 0.5) * squares / pixels);
  }

  private static int start(int pixel, int pixels, int squares) {
    return (int) ((long) pixel * squares / pixels);
  }
}
