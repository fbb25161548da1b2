package cabinet.awt.look;

import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;

/** Draws one row of a menu: a choice, a value to step, a piece of information or a heading. */
final class RowView {
  static final double HEIGHT = 36;

  private static final double PLAIN_ROW = 26;
  private static final double MARK = 26;
  private static final double LEAST_STEPPED = 56;

  private RowView() {}

  /** Returns the width of a row's label and value together. */
  static double width(Menu.Row row) {
    return type(row).width(row.label()) + valueWidth(row);
  }

  static void draw(DrawContext context, Menu.Row row, boolean selected, Box box) {
    if (isHeading(row)) {
      heading(context, row.label(), Spacing.narrowed(box, Spacing.MEDIUM));
      return;
    }
    boolean acts = !row.action().isEmpty();
    boolean lit = acts && selected;
    Box background = Spacing.strip(box, 1, box.height() - 2);
    if (lit) {
      context.fill(background, Spacing.SMALL, Colour.ACCENT);
    } else if (acts && isHovered(context, row)) {
      context.fill(background, Spacing.SMALL, Colour.LINE.alpha(0.4));
    }
    Box inner = Spacing.narrowed(box, Spacing.MEDIUM);
    double label = type(row).width(row.label());
    double value = row.value().isEmpty() ? 0 : valueWidth(row) + Spacing.MEDIUM;
    value = Math.min(value, Math.max(inner.width() / 2, inner.width() - label));
    Box left = Spacing.left(inner, inner.width() - value);
    context.text(row.label(), left, type(row), lit ? Colour.BACKGROUND : Colour.TEXT, Align.LEFT);
    Box right = Spacing.after(inner, left.width() + Spacing.MEDIUM);
    Colour ink = lit ? Colour.BACKGROUND : row.colour();
    context.hotspot(box, row.action());
    if (!steps(row)) {
      context.text(row.value(), right, TextStyle.BODY, ink, Align.RIGHT);
      return;
    }
    Box middle = Spacing.narrowed(right, MARK).moved(Spacing.SMALL, 0);
    context.text(stepped(row), middle, TextStyle.BODY, ink, Align.CENTRE);
    mark(context, "‹", less(row), new Box(middle.x() - MARK, box.y(), MARK, HEIGHT), ink);
    mark(context, "›", more(row), new Box(middle.right(), box.y(), MARK, HEIGHT), ink);
  }

  private static void mark(DrawContext context, String mark, String action, Box box, Colour ink) {
    if (context.isHovered(action)) {
      context.fill(Box.around(box.centre(), MARK - 4, MARK), 6, ink.alpha(0.25));
    }
    context.text(mark, box, TextStyle.HEADING, ink, Align.CENTRE);
    context.hotspot(box, action);
  }

  private static void heading(DrawContext context, String label, Box box) {
    Box line = box.moved(0, 2);
    context.text(label, line, TextStyle.STRONG, Colour.ACCENT, Align.LEFT);
    Box rest = Spacing.after(line, TextStyle.STRONG.width(label) + Spacing.SMALL);
    if (rest.width() > 0) {
      context.fill(Spacing.strip(rest, rest.height() / 2, 1), 0, Colour.LINE);
    }
  }

  static boolean isHeading(Menu.Row row) {
    return row.action().isEmpty() && row.value().isEmpty();
  }

  private static boolean isHovered(DrawContext context, Menu.Row row) {
    return context.isHovered(row.action())
        || context.isHovered(less(row))
        || context.isHovered(more(row));
  }

  /** Returns whether a row's value stands between the marks that step it. */
  private static boolean steps(Menu.Row row) {
    String value = row.value();
    return !row.action().isEmpty() && value.startsWith("‹") && value.endsWith("›");
  }

  private static String stepped(Menu.Row row) {
    return row.value().substring(1, row.value().length() - 1).strip();
  }

  /** A stepped value has a least width, so that its marks stay under the pointer. */
  private static double valueWidth(Menu.Row row) {
    return steps(row)
        ? Math.max(LEAST_STEPPED, TextStyle.BODY.width(stepped(row))) + 2 * MARK
        : TextStyle.BODY.width(row.value());
  }

  private static String less(Menu.Row row) {
    return row.action() + " " + Menu.Row.LESS;
  }

  private static String more(Menu.Row row) {
    return row.action() + " " + Menu.Row.MORE;
  }

  private static TextStyle type(Menu.Row row) {
    return row.action().isEmpty() ? TextStyle.BODY : TextStyle.CHOICE;
  }

  static double height(Menu.Row row) {
    return row.action().isEmpty() ? PLAIN_ROW : HEIGHT;
  }
}
