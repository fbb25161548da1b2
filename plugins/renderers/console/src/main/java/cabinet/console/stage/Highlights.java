package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;

/** Draws the focus and hover highlights over a stage that is already drawn. */
public final class Highlights {
  private Highlights() {}

  /** Tints the hovered target, or brackets it lightly where there are too few colours. */
  public static void hover(Box box, Viewport viewport, TerminalTheme theme, Grid grid) {
    Rect cells = viewport.toScreen(box).within(viewport.cells());
    if (theme.fewColours) {
      bracket(cells, "╭╮╰╯()·", theme, grid);
    } else {
      grid.tint(cells, theme.accent, isLarge(cells) ? 28 : 72);
    }
  }

  /** Tints and brackets the focused target, so that it is visible on any colour and with none. */
  public static void focus(Box box, Viewport viewport, TerminalTheme theme, Grid grid) {
    Rect cells = viewport.toScreen(box).within(viewport.cells());
    if (!theme.fewColours) {
      grid.tint(cells, theme.accent, isLarge(cells) ? 48 : 88);
    }
    bracket(cells, "┏┓┗┛[]+", theme, grid);
    if (theme.fewColours && !isLarge(cells)) {
      grid.reverse(cells);
    }
  }

  private static boolean isLarge(Rect cells) {
    return cells.width() >= 4 && cells.height() >= 2;
  }

  /** Takes the marks for the four corners, the two sides, and a single column. */
  private static void bracket(Rect cells, String marks, TerminalTheme theme, Grid grid) {
    int left = cells.x();
    int right = cells.right() - 1;
    if (isLarge(cells)) {
      mark(left, cells.y(), marks.charAt(0), theme, grid);
      mark(right, cells.y(), marks.charAt(1), theme, grid);
      mark(left, cells.bottom() - 1, marks.charAt(2), theme, grid);
      mark(right, cells.bottom() - 1, marks.charAt(3), theme, grid);
    } else if (!cells.isEmpty()) {
      for (int y = cells.y(); y < cells.bottom(); y++) {
        mark(left, y, marks.charAt(left == right ? 6 : 4), theme, grid);
        mark(right, y, marks.charAt(left == right ? 6 : 5), theme, grid);
      }
    }
  }

  /** Draws a bracket character, but only over a blank, a block or a line, and never over text. */
  private static void mark(int x, int y, char mark, TerminalTheme theme, Grid grid) {
    long glyph = grid.glyph(x, y);
    boolean drawing = (glyph >= '─' && glyph <= '▟') || Braille.dots(glyph) != 0;
    if (glyph == ' ' || glyph == '·' || glyph == '.' || drawing) {
      int paper = grid.paper(x, y);
      boolean shows = Math.abs(Rgb.luma(paper) - Rgb.luma(theme.accent)) > 80;
      grid.put(x, y, mark, (shows ? theme.accent : Rgb.legibleOn(paper)) | Grid.BOLD, Grid.KEEP);
    }
  }
}
