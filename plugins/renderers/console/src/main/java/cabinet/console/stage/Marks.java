package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;

/** Shows which target has the focus or the pointer, over a stage that is already drawn. */
public final class Marks {
  private Marks() {}

  /** Lights a target faintly. */
  public static void hover(Box box, Viewport viewport, Look look, Grid grid) {
    Rect cells = viewport.toScreen(box).within(viewport.cells());
    if (look.coarse) {
      bracket(cells, look, grid);
    } else {
      grid.tint(cells, look.accent, isLarge(cells) ? 28 : 72);
    }
  }

  /** Lights a target and brackets it, so that it shows on any colour or none. */
  public static void focus(Box box, Viewport viewport, Look look, Grid grid) {
    Rect cells = viewport.toScreen(box).within(viewport.cells());
    if (!look.coarse) {
      grid.tint(cells, look.accent, isLarge(cells) ? 48 : 88);
    }
    bracket(cells, look, grid);
    if (look.coarse && !isLarge(cells)) {
      grid.reverse(cells);
    }
  }

  private static boolean isLarge(Rect cells) {
    return cells.width() >= 4 && cells.height() >= 2;
  }

  private static void bracket(Rect cells, Look look, Grid grid) {
    int left = cells.x();
    int right = cells.right() - 1;
    if (isLarge(cells)) {
      mark(left, cells.y(), '┏', look, grid);
      mark(right, cells.y(), '┓', look, grid);
      mark(left, cells.bottom() - 1, '┗', look, grid);
      mark(right, cells.bottom() - 1, '┛', look, grid);
    } else if (!cells.isEmpty()) {
      for (int y = cells.y(); y < cells.bottom(); y++) {
        mark(left, y, left == right ? '+' : '[', look, grid);
        mark(right, y, left == right ? '+' : ']', look, grid);
      }
    }
  }

  /** A mark may replace a block or a line, but never a character that says something. */
  private static void mark(int x, int y, char mark, Look look, Grid grid) {
    long glyph = grid.glyph(x, y);
    if (glyph == ' ' || glyph == '·' || glyph == '.' || (glyph >= '─' && glyph <= '▟')) {
      int paper = grid.paper(x, y);
      boolean shows = Math.abs(Rgb.luma(paper) - Rgb.luma(look.accent)) > 80;
      grid.put(x, y, mark, (shows ? look.accent : Rgb.legibleOn(paper)) | Grid.BOLD, Grid.KEEP);
    }
  }
}
