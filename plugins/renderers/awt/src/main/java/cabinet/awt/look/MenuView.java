package cabinet.awt.look;

import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.List;

/** The host's list. It scrolls no further than it must, so rows stay under the pointer. */
final class MenuView {
  private static final double ROW = 36;
  private static final double PLAIN_ROW = 26;
  private static final double NARROWEST = 320;
  private static final double READABLE = 520;

  /** Rows further down than this do not widen the box, so a long list stays quick. */
  private static final int MEASURED_ROWS = 200;

  private String title = "";
  private int first;

  /** Draws it at the left of a room, and returns the rest of the room. */
  Box beside(Sheet sheet, Menu menu, Box room) {
    double width = Math.min(Math.max(260, widestRow(menu)), room.width() * 0.4);
    draw(sheet, menu, Space.left(room, width));
    return Space.after(room, width + Space.LARGE);
  }

  /** Draws it in the middle of a room, as large as it needs to be. */
  void over(Sheet sheet, Menu menu, Box room) {
    double words = Math.max(Type.BODY.width(menu.text()), Type.HEADING.width(menu.title()));
    double width = Math.max(NARROWEST, Math.min(READABLE, words + 2 * Space.WIDE));
    width = Math.min(room.width(), Math.max(width, widestRow(menu)));
    double height = head(sheet.scrap(), menu, Space.left(room, width)) + Space.MEDIUM;
    height += height(menu.rows(), 0, menu.rows().size()) + Space.TIGHT;
    draw(sheet, menu, Box.around(room.centre(), width, Math.min(height, room.height())));
  }

  private static double widestRow(Menu menu) {
    double widest = 0;
    for (Menu.Row row : menu.rows().subList(0, Math.min(MEASURED_ROWS, menu.rows().size()))) {
      widest = Math.max(widest, type(row).width(row.label()) + Type.BODY.width(row.value()));
    }
    return widest + 3 * Space.WIDE;
  }

  private void draw(Sheet sheet, Menu menu, Box box) {
    sheet.plate(box, Space.LARGE);
    sheet.cover(box);
    double head = head(sheet, menu, box);
    Box list =
        Space.strip(Space.narrowed(box, Space.MEDIUM), head, box.height() - head - Space.MEDIUM);
    List<Menu.Row> rows = menu.rows();
    scroll(menu, list.height() + 0.01);
    int end = first;
    double down = 0;
    while (end < rows.size() && down + height(rows.get(end)) <= list.height() + 0.01) {
      Menu.Row row = rows.get(end);
      row(sheet, row, end == menu.selected(), Space.strip(list, down, height(row)));
      down += height(row);
      end++;
    }
    if (end - first < rows.size()) {
      Box track = new Box(list.right() + Space.TIGHT, list.y(), Space.TIGHT, list.height());
      double thumb = Math.max(Space.WIDE, track.height() * (end - first) / rows.size());
      double top = (track.height() - thumb) * first / (rows.size() - (end - first));
      sheet.fill(track, Space.TIGHT, Colour.LINE.alpha(0.4));
      sheet.fill(Space.strip(track, top, thumb), Space.TIGHT, Colour.MUTED);
    }
  }

  /** Draws the title and the text, and returns how far below the top of the box the rows start. */
  private static double head(Sheet sheet, Menu menu, Box box) {
    Box inner = Space.narrowed(box, Space.WIDE);
    double down = Space.MEDIUM;
    if (!menu.title().isEmpty()) {
      sheet.text(
          menu.title(), Space.strip(inner, down, ROW), Type.HEADING, Colour.TEXT, Align.LEFT);
      down += ROW + Space.TIGHT;
    }
    double rows = Math.min(3 * ROW, height(menu.rows(), 0, Math.min(5, menu.rows().size())));
    double room = box.height() - down - rows - 2 * Space.MEDIUM;
    int most = Math.max(1, (int) (room / Type.BODY.lineHeight() + 0.01));
    List<String> lines = Type.BODY.wrap(menu.text(), inner.width(), most);
    down += sheet.lines(lines, inner.moved(0, down), Type.BODY, Colour.MUTED, Align.LEFT);
    return down + (lines.isEmpty() ? 0 : Space.MEDIUM);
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

  /** Returns the earliest row that can be at the top while another is in view. */
  private static int firstToShow(List<Menu.Row> rows, int last, double room) {
    int first = last;
    while (first > 0 && height(rows, first - 1, last + 1) <= room) {
      first--;
    }
    return first;
  }

  private static void row(Sheet sheet, Menu.Row row, boolean selected, Box box) {
    boolean acts = !row.action().isEmpty();
    boolean lit = acts && selected;
    Box ground = Space.strip(box, 1, box.height() - 2);
    if (lit) {
      sheet.fill(ground, Space.SMALL, Colour.ACCENT);
    } else if (acts && sheet.isHovered(row.action())) {
      sheet.fill(ground, Space.SMALL, Colour.LINE.alpha(0.4));
    }
    Box inner = Space.narrowed(box, Space.MEDIUM);
    double label = type(row).width(row.label());
    double value = row.value().isEmpty() ? 0 : Type.BODY.width(row.value()) + Space.MEDIUM;
    value = Math.min(value, Math.max(inner.width() / 2, inner.width() - label));
    Box left = Space.left(inner, inner.width() - value);
    sheet.text(row.label(), left, type(row), lit ? Colour.BACKGROUND : Colour.TEXT, Align.LEFT);
    Box right = Space.after(inner, left.width() + Space.MEDIUM);
    sheet.text(row.value(), right, Type.BODY, lit ? Colour.BACKGROUND : row.colour(), Align.RIGHT);
    sheet.hotspot(box, row.action());
  }

  private static Type type(Menu.Row row) {
    return row.action().isEmpty() ? Type.BODY : Type.CHOICE;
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
