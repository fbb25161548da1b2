package cabinet.console.screen;

import cabinet.api.render.Menu;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a dialog that only informs, such as the help: its sentences, and then its rows in two
 * columns where they fit. In a small terminal all of it scrolls together.
 */
final class SheetView {
  private static final int WIDEST = 78;
  private static final int GAP = 4;

  private SheetView() {}

  static boolean suits(Menu menu) {
    for (Menu.Row row : menu.rows()) {
      if (!row.action().isEmpty()) {
        return false;
      }
    }
    return menu.rows().size() > 1;
  }

  static void draw(CellContext context, Menu menu, Rect room) {
    int width = Math.min(WIDEST, room.width());
    int inner = width - 6;
    int half = (inner - GAP) / 2;
    List<String> text = CellText.wrap(menu.text(), inner);
    List<Menu.Row> paired = new ArrayList<>();
    List<Menu.Row> wide = new ArrayList<>();
    for (Menu.Row row : menu.rows()) {
      int needs = CellText.width(row.label()) + 1 + CellText.width(row.value());
      (half >= 24 && needs <= half ? paired : wide).add(row);
    }
    int start = text.isEmpty() ? 0 : text.size() + 1;
    int pairs = (paired.size() + 1) / 2;
    int total = start + pairs + wide.size();
    int shown = Math.min(total, room.height() - 2);
    int margin = total + 4 <= room.height() ? 2 : 1;
    // No row is highlighted, so it scrolls in proportion to the selection.
    int last = menu.rows().size() - 1;
    int first = (Math.max(0, Math.min(last, menu.selected())) * (total - shown) + last - 1) / last;

    Rect box = room.centred(width, shown + 2 * margin);
    context.box(box, context.theme.accent, context.theme.background);
    context.heading(box, menu.title(), context.theme.accent | Grid.BOLD);
    context.screen.add(box, "");
    Rect inside = box.inset(3, margin);
    for (int i = first; i < first + shown; i++) {
      Rect line = inside.row(i - first);
      if (i < text.size()) {
        context.left(line, text.get(i), context.theme.text);
      } else if (i < start) {
        context.rule(line, '─', '─', context.theme.line);
      } else if (i >= start + pairs) {
        row(context, wide.get(i - start - pairs), line);
      } else {
        row(context, paired.get(i - start), new Rect(line.x(), line.y(), half, 1));
        if (i - start + pairs < paired.size()) {
          Rect right = new Rect(line.right() - half, line.y(), half, 1);
          row(context, paired.get(i - start + pairs), right);
        }
      }
    }
    context.scrollbar(new Rect(box.right() - 1, inside.y(), 1, shown), first, shown, total);
  }

  private static void row(CellContext context, Menu.Row row, Rect line) {
    int label = Math.max(line.width() / 2, line.width() - CellText.width(row.value()) - 1);
    int x = context.left(new Rect(line.x(), line.y(), label, 1), row.label(), context.theme.muted);
    Rect rest = new Rect(x + 1, line.y(), line.right() - x - 1, 1);
    context.right(rest, row.value(), context.theme.rgb(row.colour()) | Grid.BOLD);
  }
}
