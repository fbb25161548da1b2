package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Sprite;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A glyph form, measured and coloured once for all the tiles that use it. */
final class Stamp {
  private final long[][] rows;
  private final int width;
  private final int ink;

  /** The colour of the pixels that its blocks become, or zero where they stay characters. */
  private final int fill;

  private final int paper;
  private final boolean repeats;
  private final boolean written;

  /** Without colour, a paper would be a shade that drowns the characters, so it is left blank. */
  private final boolean blanks;

  private Stamp(Glyphs form, Look look) {
    List<String> lines = look.plain ? form.plainRows() : form.rows();
    rows = new long[lines.size()][];
    int widest = 0;
    boolean marked = false;
    for (int i = 0; i < rows.length; i++) {
      rows[i] = Chars.glyphs(lines.get(i));
      widest = Math.max(widest, rows[i].length);
      marked |= !lines.get(i).isBlank();
    }
    width = widest;
    written = marked;
    ink = look.ink(form.ink());
    fill = look.mono ? 0 : look.argb(form.ink());
    paper = form.paper().isPresent() ? look.argb(form.paper().get()) : 0;
    repeats = form.repeats() && width > 0;
    blanks = look.mono && written && paper != 0;
  }

  /** Returns the forms of a sprite. */
  static Stamp[] of(Sprite sprite, Look look) {
    Stamp[] stamps = new Stamp[sprite.glyphs().size()];
    for (int i = 0; i < stamps.length; i++) {
      stamps[i] = new Stamp(sprite.glyphs().get(i), look);
    }
    return stamps;
  }

  /** Returns the largest form that fits a box of pixels, if any does. */
  static @Nullable Stamp largest(Stamp[] stamps, Box box) {
    Stamp best = null;
    for (Stamp stamp : stamps) {
      boolean fits =
          stamp.width <= box.width() + 0.5 && 2 * stamp.rows.length <= box.height() + 0.75;
      if (fits && (best == null || stamp.size() > best.size())) {
        best = stamp;
      }
    }
    return best;
  }

  /** Draws it on a tile's cells. */
  void press(Raster raster, Rect tile) {
    int left = repeats ? tile.x() : tile.x() + (tile.width() - width) / 2;
    int top = repeats ? tile.y() : tile.y() + (tile.height() - rows.length) / 2;
    int right = Math.min(raster.cols, Math.max(tile.right(), left + width));
    int bottom = Math.min(raster.rows, tile.bottom());
    for (int row = Math.max(0, tile.y()); row < bottom; row++) {
      if (paper != 0) {
        raster.cover(Math.max(0, tile.x()), right, row, paper);
      }
      for (int col = Math.max(0, tile.x()); written && col < right; col++) {
        press(raster, col, row, glyph(col - left, row - top));
      }
    }
  }

  private void press(Raster raster, int col, int row, long glyph) {

    if (fill != 0 && (glyph == '█' || glyph == '▀' || glyph == '▄')) {
      for (int y = glyph == '▄' ? 1 : 0; y < (glyph == '▀' ? 1 : 2); y++) {
        raster.plot(col, 2 * row + y, fill);
      }
    } else if (glyph != ' ' || blanks) {
      raster.write(col, row, glyph, ink, 0);
    }
  }

  private long glyph(int col, int row) {
    int x = repeats ? col % width : col;
    int y = repeats ? row % rows.length : row;
    return y >= 0 && y < rows.length && x >= 0 && x < rows[y].length ? rows[y][x] : ' ';
  }

  private int size() {
    return width * rows.length;
  }
}
