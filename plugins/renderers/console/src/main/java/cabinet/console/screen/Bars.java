package cabinet.console.screen;

import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.scene.Prompt;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;
import java.util.ArrayList;
import java.util.List;

/** The lines around the scene: title, message, prompt and key hints. */
final class Bars {
  private static final int MESSAGE_LINES = 4;
  private static final int MESSAGE_WIDTH = 100;

  private Bars() {}

  /** Draws title, status and corner. A stage that needs the top row lends them its border. */
  static void title(Sheet sheet, Layout layout) {
    Rect row = new Rect(1, 0, sheet.grid.cols() - 2, 1);
    Rect left = row;
    Rect right = row;
    String title = " " + sheet.frame.title() + " ";
    String status = sheet.frame.scene().status();
    Rect border = layout.stage.row(0).inset(1, 0);
    boolean shared = !layout.stage.isEmpty() && layout.stage.y() == 0;
    if (shared) {
      int start = layout.stage.x();
      int end = layout.stage.right();
      for (Column column : layout.columns) {
        start = Math.min(start, column.area().x());
        end = Math.max(end, column.area().right());
      }
      left = Chars.width(title) < start - 1 ? new Rect(1, 0, start - 2, 1) : border;
      right = new Rect(end + 1, 0, row.right() - end - 1, 1);
    }
    String shown = Chars.cut(title, left.width());
    int x = sheet.grid.text(left.x(), 0, shown, sheet.look.onAccent(), sheet.look.accent);
    if (!status.isEmpty()) {
      String words = " " + status + " ";
      x = shared ? Math.max(x, border.x()) : x;
      int end = shared ? border.right() : row.right();
      x = sheet.left(new Rect(x, 0, end - x, 1), words, sheet.look.text);
    }
    String corner = sheet.frame.corner();
    if (Chars.width(corner) <= Math.min(right.width(), right.right() - x - 1)) {
      sheet.right(right, corner, sheet.look.muted);
    } else if (shared
        && sheet.frame.message().isEmpty()
        && Chars.width(corner) + 2 <= border.width()) {
      sheet.right(
          layout.stage.inset(1, 0).row(layout.stage.height() - 1),
          " " + corner + " ",
          sheet.look.muted);
    }
  }

  /** Draws the message, upwards from a row, over whatever is there. */
  static void message(Sheet sheet, int lastRow) {
    int width = Math.min(MESSAGE_WIDTH, sheet.grid.cols() - 4);
    List<String> lines = Chars.wrap(sheet.frame.message(), width);
    int count = Math.min(lines.size(), Math.min(MESSAGE_LINES, lastRow));
    int widest = 0;
    for (int i = 0; i < count; i++) {
      widest = Math.max(widest, Chars.width(lines.get(i)));
    }
    Rect box =
        new Rect(0, lastRow + 1 - count, sheet.grid.cols(), count).centred(widest + 2, count);
    sheet.grid.fill(box, sheet.look.surface);
    for (int i = 0; i < count; i++) {
      String line = lines.get(i) + (i == count - 1 && count < lines.size() ? "…" : "");
      sheet.centre(box.row(i), line, sheet.look.text);
    }
  }

  /** Draws the prompt, scrolled to keep the cursor in sight. */
  static void prompt(Sheet sheet, Prompt prompt, Rect area) {
    Look look = sheet.look;
    Highlight focus = sheet.frame.focus();
    boolean active = focus.box() == null && focus.action() == null;
    Rect row = area.height() > 1 ? area.inset(2, 1) : area.inset(1, 0);
    if (area.height() > 1) {
      sheet.box(area, active ? look.accent : look.line, look.background);
    } else {
      sheet.grid.fill(area, look.surface);
    }
    String label = Chars.cut(prompt.label().stripTrailing(), row.width() * 3 / 4);
    int start = sheet.left(row, label, (active ? look.accent : look.muted) | Grid.BOLD) + 1;
    String typed = sheet.frame.typed();
    int index = Math.max(0, Math.min(typed.length(), sheet.frame.cursor()));
    int cursor = Chars.width(typed.substring(0, index));
    int room = row.right() - start;
    int hidden = Math.max(0, cursor - room + 1);
    long[] glyphs = Chars.glyphs(typed);
    for (int i = hidden; i < Math.min(glyphs.length, hidden + room); i++) {
      sheet.grid.put(start + i - hidden, row.y(), glyphs[i], look.text, Grid.KEEP);
    }
    if (active) {
      sheet.screen.showCursor(start + cursor - hidden, row.y());
    }
  }

  /**
   * Draws the hints that fit. The last two stay, and those just before them are the first to go.
   */
  static void hints(Sheet sheet) {
    List<Hint> hints = new ArrayList<>(sheet.frame.hints());
    Rect row = new Rect(1, sheet.grid.rows() - 1, sheet.grid.cols() - 2, 1);
    while (hints.size() > 1 && width(hints, 2) > row.width()) {
      hints.remove(Math.max(0, hints.size() - 3));
    }
    int gap = width(hints, 3) > row.width() ? 2 : 3;
    int x = Math.max(row.x(), row.centred(width(hints, gap), 1).x());
    Look look = sheet.look;
    for (Hint hint : hints) {
      int start = x;
      boolean hovered = sheet.isHovered(hint.action());
      x = sheet.grid.text(x, row.y(), hint.keys(), look.accent | Grid.BOLD, Grid.KEEP) + 1;
      x = sheet.grid.text(x, row.y(), hint.label(), hovered ? look.text : look.muted, Grid.KEEP);
      sheet.screen.add(new Rect(start, row.y(), x - start, 1), hint.action());
      x += gap;
    }
  }

  private static int width(List<Hint> hints, int gap) {
    int width = -gap;
    for (Hint hint : hints) {
      width += Chars.width(hint.keys()) + 1 + Chars.width(hint.label()) + gap;
    }
    return width;
  }
}
