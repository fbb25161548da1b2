package cabinet.awt.look;

import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.List;

/**
 * Draws the host's menu. It scrolls only as far as needed to show the selection, so that rows do
 * not move from under the pointer.
 */
final class MenuView {
  private static final double ROW = 36;
  private static final double PLAIN_ROW = 26;
  private static final double NARROWEST = 320;
  private static final double READABLE = 520;

  /**
   * Only this many rows are measured for the menu's width, so that a long list is laid out quickly.
   */
  private static final int MEASURED_ROWS = 200;

  private String title = "";
  private int first;

  /** Draws the menu at the left of an area, and returns the rest of the area. */
  Box beside(DrawContext context, Menu menu, Box room) {
    double width = Math.min(Math.max(260, widestRow(menu)), room.width() * 0.4);
    draw(context, menu, Spacing.left(room, width));
    return Spacing.after(room, width + Spacing.LARGE);
  }

  /** Draws the menu as a dialog in the middle of an area, as large as its content needs. */
  void over(DrawContext context, Menu menu, Box room) {
    double words =
        Math.max(TextStyle.BODY.width(menu.text()), TextStyle.HEADING.width(menu.title()));
    double width = Math.max(NARROWEST, Math.min(READABLE, words + 2 * Spacing.WIDE));
    width = Math.min(room.width(), Math.max(width, widestRow(menu)));
    double height = head(context.measuring(), menu, Spacing.left(room, width)) + Spacing.MEDIUM;
    height += height(menu.rows(), 0, menu.rows().size()) + Spacing.TIGHT;
    draw(context, menu, Box.around(room.centre(), width, Math.min(height, room.height())));
  }

  private static double widestRow(Menu menu) {
    double widest = 0;
    for (Menu.Row row : menu.rows().subList(0, Math.min(MEASURED_ROWS, menu.rows().size()))) {
      widest = Math.max(widest, type(row).width(row.label()) + TextStyle.BODY.width(row.value()));
    }
    return widest + 3 * Spacing.WIDE;
  }

  private void draw(DrawContext context, Menu menu, Box box) {
    context.cardBackground(box, Spacing.LARGE);
    context.blockPointer(box);
    double head = head(context, menu, box);
    Box list =
        Spacing.strip(
            Spacing.narrowed(box, Spacing.MEDIUM), head, box.height() - head - Spacing.MEDIUM);
    List<Menu.Row> rows = menu.rows();
    scroll(menu, list.height() + 0.01);
    int end = first;
    double down = 0;
    while (end < rows.size() && down + height(rows.get(end)) <= list.height() + 0.01) {
      Menu.Row row = rows.get(end);
      row(context, row, end == menu.selected(), Spacing.strip(list, down, height(row)));
      down += height(row);
      end++;
    }
    if (end - first < rows.size()) {
      Box track = new Box(list.right() + Spacing.TIGHT, list.y(), Spacing.TIGHT, list.height());
      double thumb = Math.max(Spacing.WIDE, track.height() * (end - first) / rows.size());
      double top = (track.height() - thumb) * first / (rows.size() - (end - first));
      context.fill(track, Spacing.TIGHT, Colour.LINE.alpha(0.4));
      context.fill(Spacing.strip(track, top, thumb), Spacing.TIGHT, Colour.MUTED);
    }
  }

  /** Draws the title and the text, and returns how far below the top of the box the rows start. */
  private static double head(DrawContext context, Menu menu, Box box) {
    Box inner = Spacing.narrowed(box, Spacing.WIDE);
    double down = Spacing.MEDIUM;
    if (!menu.title().isEmpty()) {
      context.text(
          menu.title(),
          Spacing.strip(inner, down, ROW),
          TextStyle.HEADING,
          Colour.TEXT,
          Align.LEFT);
      down += ROW + Spacing.TIGHT;
    }
    double rows = Math.min(3 * ROW, height(menu.rows(), 0, Math.min(5, menu.rows().size())));
    double room = box.height() - down - rows - 2 * Spacing.MEDIUM;
    int most = Math.max(1, (int) (room / TextStyle.BODY.lineHeight() + 0.01));
    List<String> lines = TextStyle.BODY.wrap(menu.text(), inner.width(), most);
    down += context.lines(lines, inner.moved(0, down), TextStyle.BODY, Colour.MUTED, Align.LEFT);
    return down + (lines.isEmpty() ? 0 : Spacing.MEDIUM);
  }

  private void scroll(Menu menu, double room) {
    List<Menu.Row> rows = menu.rows();
    if (!menu.title().equals(title) || rows.isEmpty()) {
      title = menu.title();
      first = 0;
    }
    if (!rows.isEmpty()) {
      int selected = Math.max(0, Math.min(rows.size() - 1, menu.selected()));
      first = Math.max(firstToShow(rows, selected, room), Math.min(first, selected));
      first = Math.min(first, firstToShow(rows, rows.size() - 1, room));
    }
  }

  /** Returns the first row that can be at the top while the row {@code last} is still visible. */
  private static int firstToShow(List<Menu.Row> rows, int last, double room) {
    int first = last;
    while (first > 0 && height(rows, first - 1, last + 1) <= room) {
      first--;
    }
    return first;
  }

  private static void row(DrawContext context, Menu.Row row, boolean selected, Box box) {
    boolean acts = !row.action().isEmpty();
    boolean lit = acts && selected;
    Box background = Spacing.strip(box, 1, box.height() - 2);
    if (lit) {
      context.fill(background, Spacing.SMALL, Colour.ACCENT);
    } else if (acts && context.isHovered(row.action())) {
      context.fill(background, Spacing.SMALL, Colour.LINE.alpha(0.4));
    }
    Box inner = Spacing.narrowed(box, Spacing.MEDIUM);
    double label = type(row).width(row.label());
    double value = row.value().isEmpty() ? 0 : TextStyle.BODY.width(row.value()) + Spacing.MEDIUM;
    value = Math.min(value, Math.max(inner.width() / 2, inner.width() - label));
    Box left = Spacing.left(inner, inner.width() - value);
    context.text(row.label(), left, type(row), lit ? Colour.BACKGROUND : Colour.TEXT, Align.LEFT);
    Box right = Spacing.after(inner, left.width() + Spacing.MEDIUM);
    context.text(
        row.value(), right, TextStyle.BODY, lit ? Colour.BACKGROUND : row.colour(), Align.RIGHT);
    context.hotspot(box, row.action());
  }

  private static TextStyle type(Menu.Row row) {
    return row.action().isEmpty() ? TextStyle.BODY : TextStyle.CHOICE;
  }

  private static double height(Menu.Row row) {
    return row.action().isEmpty() ? PLAIN_ROW : ROW;
  }

  private static double height(List<Menu.Row> rows, int from, int to) {
    double height = 0;
    for (Menu.Row row : rows.subList(from, to)) {
      height += height(row);
    }
    return height;
  }
}
