package cabinet.console.screen;

import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.scene.Card;
import cabinet.api.scene.Prompt;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.ArrayList;
import java.util.List;

/** Draws the lines above and below the scene: the title, message, prompt and key hints. */
final class HeaderAndFooter {
  private static final int MESSAGE_LINES = 4;
  private static final int MESSAGE_WIDTH = 100;

  private HeaderAndFooter() {}

  /**
   * Draws the title, status, corner text and best. If the stage needs the top row, they are drawn
   * beside or on its border.
   */
  static void title(CellContext context, FrameLayout layout) {
    if (layout.fills) {
      best(context, context.grid.area().row(context.grid.rows() - 2));
      return;
    }
    Rect row = new Rect(1, 0, context.grid.cols() - 2, 1);
    Rect left = row;
    Rect right = row;
    String title = " " + context.frame.title() + " ";
    String status = context.frame.scene().status();
    Rect border = layout.stage.row(0).inset(1, 0);
    boolean shared = !layout.stage.isEmpty() && layout.stage.y() == 0;
    if (shared) {
      int start = layout.stage.x();
      int end = layout.stage.right();
      for (CardColumn column : layout.columns) {
        start = Math.min(start, column.area().x());
        end = Math.max(end, column.area().right());
      }
      left = CellText.width(title) < start - 1 ? new Rect(1, 0, start - 2, 1) : border;
      right = new Rect(end + 1, 0, row.right() - end - 1, 1);
    }
    int best = CellText.width(best(context));
    if (best > 0 && best <= right.width() - (shared ? 0 : CellText.width(title))) {
      best(context, right);
      right = new Rect(right.x(), 0, right.width() - best - 1, 1);
      row = new Rect(row.x(), 0, row.width() - best - 1, 1);
    } else if (best > 0 && !layout.stage.isEmpty()) {
      best(context, layout.stage.inset(1, 0).row(layout.stage.height() - 1));
    }
    String shown = CellText.cut(title, left.width());
    int x = context.grid.text(left.x(), 0, shown, context.theme.onAccent(), context.theme.accent);
    if (!status.isEmpty()) {
      String words = " " + status + " ";
      x = shared ? Math.max(x, border.x()) : x;
      int end = shared ? border.right() : row.right();
      x = context.left(new Rect(x, 0, end - x, 1), words, context.theme.text);
    }
    String corner = context.frame.corner();
    if (CellText.width(corner) <= Math.min(right.width(), right.right() - x - 1)) {
      context.right(right, corner, context.theme.muted);
    } else if (best == 0
        && (!shared || context.frame.message().isEmpty())
        && layout.seekBar.isEmpty()
        && CellText.width(corner) + 2 <= border.width()) {
      context.right(
          layout.stage.inset(1, 0).row(layout.stage.height() - 1),
          " " + corner + " ",
          context.theme.muted);
    }
  }

  /** Draws the top line of a screen that has no stage. */
  static void plainTitle(CellContext context, String heading) {
    TerminalTheme theme = context.theme;
    Rect row = new Rect(1, 0, context.grid.cols() - 2, 1);
    String title = CellText.cut(" " + context.frame.title() + " ", row.width());
    int x = context.grid.text(row.x(), 0, title, theme.onAccent(), theme.accent) + 1;
    x = context.left(new Rect(x, 0, row.right() - x, 1), heading, theme.text);
    if (x + CellText.width(context.frame.corner()) < row.right()) {
      context.right(row, context.frame.corner(), theme.muted);
    }
  }

  private static String best(CellContext context) {
    Card.Figure best = context.frame.best().orElse(null);
    return best == null ? "" : " ★ " + best.label() + " " + best.text() + " ";
  }

  /** Draws the record to beat, if there is one, at the right of a row. */
  private static void best(CellContext context, Rect row) {
    if (context.frame.best().isPresent()) {
      String text = CellText.cut(best(context), row.width());
      int ink = context.theme.rgb(context.frame.best().get().colour()) | Grid.BOLD;
      int x = row.right() - CellText.width(text);
      context.grid.text(x, row.y(), text, ink, context.theme.surface);
    }
  }

  /**
   * Draws the message over whatever is there: on one row if it fits, or else upwards from another.
   */
  static void message(CellContext context, int oneLineRow, int lastRow) {
    int width = Math.min(MESSAGE_WIDTH, context.grid.cols() - 4);
    List<String> lines = CellText.wrap(context.frame.message(), width);
    int count = Math.min(lines.size(), Math.min(MESSAGE_LINES, lastRow));
    int widest = 0;
    for (int i = 0; i < count; i++) {
      widest = Math.max(widest, CellText.width(lines.get(i)));
    }
    int top = count == 1 ? oneLineRow : lastRow + 1 - count;
    Rect box = new Rect(0, top, context.grid.cols(), count).centred(widest + 2, count);
    context.grid.fill(box, context.theme.surface);
    for (int i = 0; i < count; i++) {
      String line = lines.get(i) + (i == count - 1 && count < lines.size() ? "…" : "");
      context.centre(box.row(i), line, context.theme.text);
    }
  }

  /** Draws the prompt, scrolled to keep the cursor in sight. */
  static void prompt(CellContext context, Prompt prompt, Rect area) {
    TerminalTheme theme = context.theme;
    Highlight focus = context.frame.focus();
    boolean active = focus.box() == null && focus.action() == null;
    Rect row = area.height() > 1 ? area.inset(2, 1) : area.inset(1, 0);
    if (area.height() > 1) {
      context.box(area, active ? theme.accent : theme.line, theme.background);
    } else {
      context.grid.fill(area, theme.surface);
    }
    String label = CellText.cut(prompt.label().stripTrailing(), row.width() * 3 / 4);
    int start = context.left(row, label, (active ? theme.accent : theme.muted) | Grid.BOLD) + 1;
    String typed = context.frame.typed();
    int index = Math.max(0, Math.min(typed.length(), context.frame.cursor()));
    int cursor = CellText.width(typed.substring(0, index));
    int room = row.right() - start;
    int hidden = Math.max(0, cursor - room + 1);
    long[] glyphs = CellText.glyphs(typed);
    for (int i = hidden; i < Math.min(glyphs.length, hidden + room); i++) {
      context.grid.put(start + i - hidden, row.y(), glyphs[i], theme.text, Grid.KEEP);
    }
    if (active) {
      context.screen.showCursor(start + cursor - hidden, row.y());
    }
  }

  /**
   * Draws the hints that fit. The last two stay, and those just before them are the first to go.
   */
  static void hints(CellContext context, boolean overStage) {
    List<Hint> hints = new ArrayList<>(context.frame.hints());
    Rect row = new Rect(1, context.grid.rows() - 1, context.grid.cols() - 2, 1);
    while (hints.size() > 1 && width(hints, 2) > row.width()) {
      hints.remove(Math.max(0, hints.size() - 3));
    }
    int gap = width(hints, 3) > row.width() ? 2 : 3;
    int x = Math.max(row.x(), row.centred(width(hints, gap), 1).x());
    TerminalTheme theme = context.theme;
    if (overStage && !hints.isEmpty()) {
      Rect backing = new Rect(x - 1, row.y(), width(hints, gap) + 2, 1);
      context.grid.fill(backing, theme.background);
      context.screen.add(backing, "");
    }
    for (Hint hint : hints) {
      int start = x;
      boolean hovered = context.isHovered(hint.action());
      x = context.grid.text(x, row.y(), hint.keys(), theme.accent | Grid.BOLD, Grid.KEEP) + 1;
      x =
          context.grid.text(
              x, row.y(), hint.label(), hovered ? theme.text : theme.muted, Grid.KEEP);
      context.screen.add(new Rect(start, row.y(), x - start, 1), hint.action());
      x += gap;
    }
  }

  private static int width(List<Hint> hints, int gap) {
    int width = -gap;
    for (Hint hint : hints) {
      width += CellText.width(hint.keys()) + 1 + CellText.width(hint.label()) + gap;
    }
    return width;
  }
}
