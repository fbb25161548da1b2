package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Sprite;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of a sprite's {@link Glyphs} forms, measured and coloured once for all the tiles that use it.
 */
final class GlyphForm {
  private final long[][] rows;
  private final int width;
  private final int ink;

  /** The colour for drawing block characters as pixels, or zero if they stay characters. */
  private final int fill;

  private final int paper;
  private final boolean repeats;
  private final boolean written;

  /**
   * Whether spaces are written as blanks. Without colour, the background would be a shade
   * character, which would make the glyphs hard to read.
   */
  private final boolean blanks;

  private GlyphForm(Glyphs form, TerminalTheme theme) {
    List<String> lines = theme.plain ? form.plainRows() : form.rows();
    rows = new long[lines.size()][];
    int widest = 0;
    boolean marked = false;
    for (int i = 0; i < rows.length; i++) {
      rows[i] = CellText.glyphs(lines.get(i));
      widest = Math.max(widest, rows[i].length);
      marked |= !lines.get(i).isBlank();
    }
    width = widest;
    written = marked;
    ink = theme.ink(form.ink());
    fill = theme.mono ? 0 : theme.argb(form.ink());
    paper = form.paper().isPresent() ? theme.argb(form.paper().get()) : 0;
    repeats = form.repeats() && width > 0;
    blanks = theme.mono && written && paper != 0;
  }

  /** Returns the forms of a sprite. */
  static GlyphForm[] of(Sprite sprite, TerminalTheme theme) {
    GlyphForm[] forms = new GlyphForm[sprite.glyphs().size()];
    for (int i = 0; i < forms.length; i++) {
      forms[i] = new GlyphForm(sprite.glyphs().get(i), theme);
    }
    return forms;
  }

  /** Returns the largest form that fits a box of pixels, if any does. */
  static @Nullable GlyphForm largest(GlyphForm[] forms, Box box) {
    GlyphForm best = null;
    for (GlyphForm form : forms) {
      boolean fits = form.width <= box.width() + 0.5 && 2 * form.rows.length <= box.height() + 0.75;
      if (fits && (best == null || form.size() > best.size())) {
        best = form;
      }
    }
    return best;
  }

  /** Draws this form on a tile's cells. */
  void draw(Raster raster, Rect tile) {
    int left = repeats ? tile.x() : tile.x() + (tile.width() - width) / 2;
    int top = repeats ? tile.y() : tile.y() + (tile.height() - rows.length) / 2;
    int right = Math.min(raster.cols, Math.max(tile.right(), left + width));
    int bottom = Math.min(raster.rows, tile.bottom());
    for (int row = Math.max(0, tile.y()); row < bottom; row++) {
      if (paper != 0) {
        raster.cover(Math.max(0, tile.x()), right, row, paper);
      }
      for (int col = Math.max(0, tile.x()); written && col < right; col++) {
        draw(raster, col, row, glyph(col - left, row - top));
      }
    }
  }

  private void draw(Raster raster, int col, int row, long glyph) {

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
