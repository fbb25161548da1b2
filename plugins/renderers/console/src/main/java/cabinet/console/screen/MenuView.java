package cabinet.console.screen;

import cabinet.api.render.Menu;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import java.util.List;

/** The host's list. It remembers how far it has scrolled, so rows stay put under the pointer. */
final class MenuView {
  private static final int LEAST_WIDTH = 28;
  private static final int TEXT_WIDTH = 56;
  private static final int GAP = 2;

  private String title = "";
  private int first;

  /** Returns the width at which no row is cut. */
  static int rowsWidth(Menu menu) {
    int width = Chars.width(menu.title());
    for (Menu.Row row : menu.rows()) {
      int value = row.value().isEmpty() ? 0 : GAP + Chars.width(row.value());
      width = Math.max(width, Chars.width(row.label()) + value + 2);
    }
    return width;
  }

  /** Returns the border of a menu that stands in the middle of some room. */
  static Rect over(Menu menu, Rect room) {
    int width = Math.max(LEAST_WIDTH, rowsWidth(menu));
    for (String line : Chars.wrap(menu.text(), TEXT_WIDTH)) {
      width = Math.max(width, Chars.width(line) + 2);
    }
    width = Math.min(width + 4, room.width());
    int height = height(menu, width);
    return room.centred(
        width, height + 2 <= room.height() ? height + 2 : Math.min(height, room.height()));
  }

  /** Returns the height, with its border, at which nothing scrolls. */
  static int height(Menu menu, int width) {
    int text = Chars.wrap(menu.text(), width - 2 * margin(menu) - 2).size();
    return text + (text > 0 && !menu.rows().isEmpty() ? 1 : 0) + menu.rows().size() + 2;
  }

  private static int margin(Menu menu) {
    return menu.place() == Menu.Place.OVER ? 2 : 1;
  }

  void draw(Sheet sheet, Menu menu, Rect box) {
    Look look = sheet.look;
    sheet.box(box, menu.place() == Menu.Place.OVER ? look.accent : look.line, look.background);
    sheet.heading(box, menu.title(), look.accent | Grid.BOLD);
    sheet.screen.add(box, "");

    List<String> text = Chars.wrap(menu.text(), box.width() - 2 * margin(menu) - 2);
    int count = menu.rows().size();
    int gap = text.isEmpty() || count == 0 ? 0 : 1;
    Rect inside =
        box.inset(margin(menu), height(menu, box.width()) + 2 <= box.height() ? margin(menu) : 1);
    int lines = Math.max(0, Math.min(text.size(), inside.height() - gap - Math.min(count, 4)));
    for (int i = 0; i < lines; i++) {
      boolean more = i == lines - 1 && lines < text.size();
      sheet.left(inside.inset(1, 0).row(i), text.get(i) + (more ? "…" : ""), look.muted);
    }
    int top = lines == 0 ? 0 : lines + gap;
    int shown = Math.min(count, inside.height() - top);
    scroll(menu, shown);
    for (int i = 0; i < shown; i++) {
      row(sheet, menu.rows().get(first + i), first + i == menu.selected(), inside.row(top + i));
    }
    sheet.scrollbar(new Rect(box.right() - 1, inside.y() + top, 1, shown), first, shown, count);
  }

  private void scroll(Menu menu, int shown) {
    int count = menu.rows().size();
    int selected = Math.max(0, Math.min(count - 1, menu.selected()));
    if (!menu.title().equals(title)) {
      title = menu.title();
      first = selected < shown ? 0 : selected - shown / 2;
    }
    if (count > shown && menu.rows().get(selected).action().isEmpty()) {
      // Nothing is highlighted, so only the scrolling can show that a key was heard.
      first = (int) Math.ceil((double) selected * (count - shown) / Math.max(1, count - 1));
    }
    first = Math.max(selected - shown + 1, Math.min(first, selected));
    first = Math.max(0, Math.min(first, count - shown));
  }

  private static void row(Sheet sheet, Menu.Row row, boolean selected, Rect cells) {
    Look look = sheet.look;
    int labelInk = look.text;
    int valueInk = look.rgb(row.colour());
    if (selected && !row.action().isEmpty()) {
      labelInk = look.onAccent();
      valueInk = labelInk;
      for (int x = cells.x(); x < cells.right(); x++) {
        sheet.grid.put(x, cells.y(), x == cells.x() ? '›' : ' ', labelInk, look.accent);
      }
    } else if (sheet.isHovered(row.action())) {
      sheet.grid.fill(cells, Rgb.mix(look.background, look.accent, 48));
      labelInk |= look.coarse ? Grid.BOLD : 0;
    }
    Rect inside = cells.inset(1, 0);
    int value = Chars.width(row.value());
    int label = Chars.width(row.label());
    // Where both are long, neither takes more than half from the other.
    value = Math.min(value, Math.max(inside.width() / 2, inside.width() - label - GAP));
    label = inside.width() - (value == 0 ? 0 : value + 1);
    sheet.left(new Rect(inside.x(), inside.y(), label, 1), row.label(), labelInk);
    sheet.right(new Rect(inside.right() - value, inside.y(), value, 1), row.value(), valueInk);
    sheet.screen.add(cells, row.action());
  }
}
