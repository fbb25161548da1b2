package cabinet.awt.look;

import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws a dialog that only informs, such as the help: its sentences, and then its rows in two
 * columns where they fit. In a small window all of it scrolls together.
 */
final class SheetView {
  private static final double WIDEST = 680;
  private static final double LINE = 22;
  private static final double HEAD = 48;
  private static final int MOST_LINES = 200;

  private SheetView() {}

  static boolean suits(Menu menu) {
    for (Menu.Row row : menu.rows()) {
      if (!row.action().isEmpty()) {
        return false;
      }
    }
    return menu.rows().size() > 1;
  }

  static void draw(DrawContext context, Menu menu, Box room) {
    double width = Math.min(WIDEST, room.width());
    double inner = width - 2 * Spacing.WIDE;
    double half = (inner - 2 * Spacing.LARGE) / 2;
    List<String> text = TextStyle.BODY.wrap(menu.text(), inner, MOST_LINES);
    List<Menu.Row> paired = new ArrayList<>();
    List<Menu.Row> wide = new ArrayList<>();
    for (Menu.Row row : menu.rows()) {
      double needs = TextStyle.BODY.width(row.label()) + TextStyle.STRONG.width(row.value());
      (half > 200 && needs + Spacing.MEDIUM <= half ? paired : wide).add(row);
    }
    int start = text.isEmpty() ? 0 : text.size() + 1;
    int pairs = (paired.size() + 1) / 2;
    int total = start + pairs + wide.size();
    int shown = Math.max(1, Math.min(total, (int) ((room.height() - HEAD - Spacing.LARGE) / LINE)));
    // No row is highlighted, so it scrolls in proportion to the selection.
    int last = menu.rows().size() - 1;
    int first = (Math.max(0, Math.min(last, menu.selected())) * (total - shown) + last - 1) / last;

    Box box = Box.around(room.centre(), width, HEAD + shown * LINE + Spacing.LARGE);
    context.cardBackground(box, Spacing.LARGE);
    context.blockPointer(box);
    Box inside = Spacing.narrowed(box, Spacing.WIDE);
    Box title = Spacing.strip(inside, Spacing.SMALL, HEAD - Spacing.MEDIUM);
    context.text(menu.title(), title, TextStyle.HEADING, Colour.TEXT, Align.LEFT);
    for (int i = first; i < first + shown; i++) {
      Box line = Spacing.strip(inside, HEAD + (i - first) * LINE, LINE);
      if (i < text.size()) {
        context.text(text.get(i), line, TextStyle.BODY, Colour.TEXT, Align.LEFT);
      } else if (i < start) {
        context.fill(Spacing.strip(line, LINE / 2, 1), 0, Colour.LINE);
      } else if (i >= start + pairs) {
        row(context, wide.get(i - start - pairs), line);
      } else {
        row(context, paired.get(i - start), Spacing.left(line, half));
        if (i - start + pairs < paired.size()) {
          row(context, paired.get(i - start + pairs), Spacing.after(line, inner - half));
        }
      }
    }
    Box track = new Box(box.right() - Spacing.MEDIUM, box.y() + HEAD, Spacing.TIGHT, shown * LINE);
    context.scrollbar(track, first, shown, total);
  }

  private static void row(DrawContext context, Menu.Row row, Box line) {
    double label = Math.min(TextStyle.BODY.width(row.label()), line.width() * 0.6);
    label = Math.max(label, line.width() - TextStyle.STRONG.width(row.value()) - Spacing.SMALL);
    context.text(row.label(), Spacing.left(line, label), TextStyle.BODY, Colour.MUTED, Align.LEFT);
    Box rest = Spacing.after(line, label + Spacing.SMALL);
    context.text(row.value(), rest, TextStyle.STRONG, row.colour(), Align.RIGHT);
  }
}
