package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;

/**
 * What the views draw with: the frame, the grid, the theme, and helpers for borders and aligned
 * text.
 */
final class CellContext {
  final Frame frame;
  final Grid grid;
  final TerminalTheme theme;
  final PaintedFrame screen;

  CellContext(Frame frame, Grid grid, TerminalTheme theme, PaintedFrame screen) {
    this.frame = frame;
    this.grid = grid;
    this.theme = theme;
    this.screen = screen;
  }

  boolean isFocused(String action) {
    return action.equals(frame.focus().action());
  }

  boolean isHovered(String action) {
    return !action.isEmpty() && action.equals(frame.hover().action());
  }

  /** Draws a rounded border on the background, and blanks what is inside it. */
  void box(Rect box, int ink, int inside) {
    grid.fill(box.inset(1, 1), inside);
    rule(box.row(0), '╭', '╮', ink);
    rule(box.row(box.height() - 1), '╰', '╯', ink);
    for (int y = box.y() + 1; y < box.bottom() - 1; y++) {
      grid.put(box.x(), y, '│', ink, theme.background);
      grid.put(box.right() - 1, y, '│', ink, theme.background);
    }
  }

  /** Draws a horizontal line with a given character at each end. */
  void rule(Rect row, char left, char right, int ink) {
    for (int x = row.x(); x < row.right(); x++) {
      char glyph = x == row.x() ? left : x == row.right() - 1 ? right : '─';
      grid.put(x, row.y(), glyph, ink, theme.background);
    }
  }

  /** Writes a heading into the top border of a box. */
  void heading(Rect box, String text, int ink) {
    if (!text.isEmpty()) {
      grid.text(
          box.x() + 1, box.y(), " " + CellText.cut(text, box.width() - 4) + " ", ink, Grid.KEEP);
    }
  }

  /** Writes text from the left of a row, cut to fit, and returns the column after it. */
  int left(Rect row, String text, int ink) {
    return grid.text(row.x(), row.y(), CellText.cut(text, row.width()), ink, Grid.KEEP);
  }

  void right(Rect row, String text, int ink) {
    String shown = CellText.cut(text, row.width());
    grid.text(row.right() - CellText.width(shown), row.y(), shown, ink, Grid.KEEP);
  }

  void centre(Rect row, String text, int ink) {
    String shown = CellText.cut(text, row.width());
    grid.text(row.centred(CellText.width(shown), 1).x(), row.y(), shown, ink, Grid.KEEP);
  }

  /** Draws a scroll bar's thumb on a border, to show which part of a longer list is visible. */
  void scrollbar(Rect track, int first, int shown, int total) {
    if (total > shown && !track.isEmpty()) {
      int length = Math.max(1, track.height() * shown / total);
      int start = (int) ((long) (track.height() - length) * first / (total - shown));
      for (int y = start; y < start + length; y++) {
        grid.put(track.x(), track.y() + y, theme.plain ? '█' : '┃', theme.text, Grid.KEEP);
      }
    }
  }
}
