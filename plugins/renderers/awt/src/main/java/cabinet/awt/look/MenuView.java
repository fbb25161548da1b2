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
  private static final double NARROWEST = 320;
  private static final double READABLE = 520;

  /**
   * Only this many rows are measured for the menu's width, so that a long list is laid out quickly.
   */
  private static final int MEASURED_ROWS = 200;

  private String title = "";
  private int first;

  /**
   * Draws the menu at the left of an area, or across its top if the window is narrow, and returns
   * the rest of the area.
   */
  Box beside(DrawContext context, Menu menu, Box room, boolean narrow) {
    if (narrow) {
      double height = Math.min(room.height(), fullHeight(context, menu, room));
      draw(context, menu, Spacing.strip(room, 0, height));
      return Spacing.strip(room, height + Spacing.SMALL, room.height() - height - Spacing.SMALL);
    }
    double width = Math.min(Math.max(260, widestRow(menu)), room.width() * 0.4);
    draw(context, menu, Spacing.left(room, width));
    return Spacing.after(room, width + Spacing.LARGE);
  }

  /** Draws the menu as a dialog in the middle of an area, as large as its content needs. */
  void over(DrawContext context, Menu menu, Box room) {
    if (SheetView.suits(menu)) {
      SheetView.draw(context, menu, room);
      return;
    }
    double words =
        Math.max(TextStyle.BODY.width(menu.text()), TextStyle.HEADING.width(menu.title()));
    double width = Math.max(NARROWEST, Math.min(READABLE, words + 2 * Spacing.WIDE));
    width = Math.min(room.width(), Math.max(width, widestRow(menu)));
    double height = fullHeight(context, menu, Spacing.left(room, width));
    draw(context, menu, Box.around(room.centre(), width, Math.min(height, room.height())));
  }

  private static double fullHeight(DrawContext context, Menu menu, Box room) {
    int rows = Math.min(MEASURED_ROWS, menu.rows().size());
    return head(context.measuring(), menu, room) + height(menu.rows(), 0, rows) + Spacing.LARGE;
  }

  private static double widestRow(Menu menu) {
    double widest = 0;
    for (Menu.Row row : menu.rows().subList(0, Math.min(MEASURED_ROWS, menu.rows().size()))) {
      widest = Math.max(widest, RowView.width(row));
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
    while (end < rows.size() && down + RowView.height(rows.get(end)) <= list.height() + 0.01) {
      Menu.Row row = rows.get(end);
      RowView.draw(
          context, row, end == menu.selected(), Spacing.strip(list, down, RowView.height(row)));
      down += RowView.height(row);
      end++;
    }
    Box track = new Box(list.right() + Spacing.TIGHT, list.y(), Spacing.TIGHT, list.height());
    context.scrollbar(track, first, end - first, rows.size());
  }

  /** Draws the title and the text, and returns how far below the top of the box the rows start. */
  private static double head(DrawContext context, Menu menu, Box box) {
    Box inner = Spacing.narrowed(box, Spacing.WIDE);
    double down = Spacing.MEDIUM;
    if (!menu.title().isEmpty()) {
      context.text(
          menu.title(),
          Spacing.strip(inner, down, RowView.HEIGHT),
          TextStyle.HEADING,
          Colour.TEXT,
          Align.LEFT);
      down += RowView.HEIGHT + Spacing.TIGHT;
    }
    double rows =
        Math.min(3 * RowView.HEIGHT, height(menu.rows(), 0, Math.min(5, menu.rows().size())));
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
      int top = selected > 0 && RowView.isHeading(rows.get(selected - 1)) ? selected - 1 : selected;
      first = Math.max(firstToShow(rows, selected, room), Math.min(first, top));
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

  private static double height(List<Menu.Row> rows, int from, int to) {
    double height = 0;
    for (Menu.Row row : rows.subList(from, to)) {
      height += RowView.height(row);
    }
    return height;
  }
}
