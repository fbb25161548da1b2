package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;

/** What every view draws with: the frame, the grid and its colours, and the marks they share. */
final class Sheet {
  final Frame frame;
  final Grid grid;
  final Look look;
  final Screen screen;

  Sheet(Frame frame, Grid grid, Look look, Screen screen) {
    this.frame = frame;
    this.grid = grid;
    this.look = look;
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
      grid.put(box.x(), y, '│', ink, look.background);
      grid.put(box.right() - 1, y, '│', ink, look.background);
    }
  }

  /** Draws a level line between two ends. */
  void rule(Rect row, char left, char right, int ink) {
    for (int x = row.x(); x < row.right(); x++) {
      char glyph = x == row.x() ? left : x == row.right() - 1 ? right : '─';
      grid.put(x, row.y(), glyph, ink, look.background);
    }
  }

  /** Writes a heading into the top border of a box. */
  void heading(Rect box, String text, int ink) {
    if (!text.isEmpty()) {
      grid.text(box.x() + 1, box.y(), " " + Chars.cut(text, box.width() - 4) + " ", ink, Grid.KEEP);
    }
  }

  /** Writes text from the left of a row, cut to fit, and returns the column after it. */
  int left(Rect row, String text, int ink) {
    return grid.text(row.x(), row.y(), Chars.cut(text, row.width()), ink, Grid.KEEP);
  }

  void right(Rect row, String text, int ink) {
    String shown = Chars.cut(text, row.width());
    grid.text(row.right() - Chars.width(shown), row.y(), shown, ink, Grid.KEEP);
  }

  void centre(Rect row, String text, int ink) {
    String shown = Chars.cut(text, row.width());
    grid.text(row.centred(Chars.width(shown), 1).x(), row.y(), shown, ink, Grid.KEEP);
  }

  /** Draws a thumb along a border, to show which part of a longer list is in sight. */
  void scrollbar(Rect track, int first, int shown, int total) {
    if (total > shown && !track.isEmpty()) {
      int length = Math.max(1, track.height() * shown / total);
      int start = (int) ((long) (track.height() - length) * first / (total - shown));
      for (int y = start; y < start + length; y++) {
        grid.put(track.x(), track.y() + y, look.plain ? '█' : '┃', look.text, Grid.KEEP);
      }
    }
  }
}
