package cabinet.console.screen;

import cabinet.api.render.Menu;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;
import java.util.List;

/**
 * Draws the host's menu. It keeps its scroll position between frames, so that rows do not move from
 * under the pointer.
 */
final class MenuView {
  private static final int LEAST_WIDTH = 28;
  private static final int TEXT_WIDTH = 56;
  private static final int GAP = 2;

  private String title = "";
  private int first;

  /** Returns the width at which no row is cut. */
  static int rowsWidth(Menu menu) {
    int width = CellText.width(menu.title());
    for (Menu.Row row : menu.rows()) {
      int value = row.value().isEmpty() ? 0 : GAP + CellText.width(row.value());
      width = Math.max(width, CellText.width(row.label()) + value + 2);
    }
    return width;
  }

  /** Returns the border of a menu that is centred in an area. */
  static Rect over(Menu menu, Rect room) {
    int width = Math.max(LEAST_WIDTH, rowsWidth(menu));
    for (String line : CellText.wrap(menu.text(), TEXT_WIDTH)) {
      width = Math.max(width, CellText.width(line) + 2);
    }
    width = Math.min(width + 4, room.width());
    int height = height(menu, width);
    return room.centred(
        width, height + 2 <= room.height() ? height + 2 : Math.min(height, room.height()));
  }

  /** Returns the height, with its border, at which nothing scrolls. */
  static int height(Menu menu, int width) {
    int text = CellText.wrap(menu.text(), width - 2 * margin(menu) - 2).size();
    return text + (text > 0 && !menu.rows().isEmpty() ? 1 : 0) + menu.rows().size() + 2;
  }

  private static int margin(Menu menu) {
    return menu.place() == Menu.Place.OVER ? 2 : 1;
  }

  void draw(CellContext context, Menu menu, Rect box) {
    TerminalTheme theme = context.theme;
    context.box(box, menu.place() == Menu.Place.OVER ? theme.accent : theme.line, theme.background);
    context.heading(box, menu.title(), theme.accent | Grid.BOLD);
    context.screen.add(box, "");

    List<String> text = CellText.wrap(menu.text(), box.width() - 2 * margin(menu) - 2);
    int count = menu.rows().size();
    int gap = text.isEmpty() || count == 0 ? 0 : 1;
    Rect inside =
        box.inset(margin(menu), height(menu, box.width()) + 2 <= box.height() ? margin(menu) : 1);
    int lines = Math.max(0, Math.min(text.size(), inside.height() - gap - Math.min(count, 4)));
    for (int i = 0; i < lines; i++) {
      boolean more = i == lines - 1 && lines < text.size();
      context.left(inside.inset(1, 0).row(i), text.get(i) + (more ? "…" : ""), theme.muted);
    }
    int top = lines == 0 ? 0 : lines + gap;
    int shown = Math.min(count, inside.height() - top);
    scroll(menu, shown);
    for (int i = 0; i < shown; i++) {
      row(context, menu.rows().get(first + i), first + i == menu.selected(), inside.row(top + i));
    }
    context.scrollbar(new Rect(box.right() - 1, inside.y() + top, 1, shown), first, shown, count);
  }

  private void scroll(Menu menu, int shown) {
    int count = menu.rows().size();
    int selected = Math.max(0, Math.min(count - 1, menu.selected()));
    if (!menu.title().equals(title)) {
      title = menu.title();
      first = selected < shown ? 0 : selected - shown / 2;
    }
    if (count > shown && menu.rows().get(selected).action().isEmpty()) {
      // A row with no action is not highlighted, so scroll in proportion to the selection, or a
      // key press would seem to do nothing.
      first = (int) Math.ceil((double) selected * (count - shown) / Math.max(1, count - 1));
    }
    int top = selected > 0 && isHeading(menu.rows().get(selected - 1)) ? selected - 1 : selected;
    first = Math.max(selected - shown + 1, Math.min(first, top));
    first = Math.max(0, Math.min(first, count - shown));
  }

  private static void row(CellContext context, Menu.Row row, boolean selected, Rect cells) {
    TerminalTheme theme = context.theme;
    if (isHeading(row)) {
      context.rule(cells.inset(1, 0), '─', '─', theme.line);
      context.left(cells.inset(1, 0), row.label() + " ", theme.accent | Grid.BOLD);
      return;
    }
    String less = row.action() + " " + Menu.Row.LESS;
    String more = row.action() + " " + Menu.Row.MORE;
    int labelInk = theme.text;
    int valueInk = theme.rgb(row.colour());
    if (selected && !row.action().isEmpty()) {
      labelInk = theme.onAccent();
      valueInk = labelInk;
      for (int x = cells.x(); x < cells.right(); x++) {
        context.grid.put(x, cells.y(), x == cells.x() ? '›' : ' ', labelInk, theme.accent);
      }
    } else if (context.isHovered(row.action())
        || context.isHovered(less)
        || context.isHovered(more)) {
      context.grid.fill(cells, Rgb.mix(theme.background, theme.accent, 48));
      labelInk |= theme.fewColours ? Grid.BOLD : 0;
    }
    Rect inside = cells.inset(1, 0);
    int value = CellText.width(row.value());
    int label = CellText.width(row.label());
    // If the label and the value are both long, each gets half of the row.
    value = Math.min(value, Math.max(inside.width() / 2, inside.width() - label - GAP));
    label = inside.width() - (value == 0 ? 0 : value + 1);
    context.left(new Rect(inside.x(), inside.y(), label, 1), row.label(), labelInk);
    context.right(new Rect(inside.right() - value, inside.y(), value, 1), row.value(), valueInk);
    context.screen.add(cells, row.action());
    if (!row.action().isEmpty() && row.value().startsWith("‹") && row.value().endsWith("›")) {
      // The cell on each side of a mark counts too, which makes it easier to hit.
      context.screen.add(new Rect(inside.right() - value - 1, cells.y(), 3, 1), less);
      context.screen.add(new Rect(inside.right() - 2, cells.y(), 3, 1), more);
    }
  }

  private static boolean isHeading(Menu.Row row) {
    return row.action().isEmpty() && row.value().isEmpty();
  }
}
