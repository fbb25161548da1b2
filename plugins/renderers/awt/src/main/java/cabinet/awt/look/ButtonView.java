package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text.Align;
import java.util.List;

/** Draws buttons and colour swatches, wrapped into rows. */
final class ButtonView {
  private static final double GAP = 6;
  private static final double LIP = 2;
  private static final double ICON = 20;

  private ButtonView() {}

  /** Returns the width that the buttons need to fit in a single row. */
  static double width(List<Button> buttons, double height) {
    double width = -GAP;
    for (Button button : buttons) {
      width += width(button, height) + GAP;
    }
    return width;
  }

  private static double width(Button button, double height) {
    double label =
        TextStyle.STRONG.width(button.label()) + (button.icon().isPresent() ? ICON - GAP : 0);
    return button.swatch().isPresent() && label < height
        ? height
        : Math.max(height, label + height * 0.6);
  }

  /** Draws rows of buttons downwards from the top of a box, and returns their total height. */
  static double flow(DrawContext context, List<Button> buttons, Box box, double height) {
    double down = 0;
    int start = 0;
    while (start < buttons.size()) {
      int end = start + 1;
      while (end < buttons.size()
          && width(buttons.subList(start, end + 1), height) <= box.width() + 0.01) {
        end++;
      }
      row(context, buttons.subList(start, end), Spacing.strip(box, down, height));
      down += height + GAP;
      start = end;
    }
    return Math.max(0, down - GAP);
  }

  /**
   * Buttons stretch to fill the row. Swatches do not, so that their columns line up between rows.
   */
  static void row(DrawContext context, List<Button> buttons, Box row) {
    double height = row.height();
    double spare = (row.width() - width(buttons, height)) / buttons.size();
    if (buttons.get(0).swatch().isPresent()) {
      double columns = Math.max(1, Math.floor((row.width() + GAP) / (height + GAP)));
      spare = Math.min(spare, (row.width() + GAP) / columns - GAP - height);
    }
    double x = row.x();
    for (Button button : buttons) {
      Box box = new Box(x, row.y(), width(button, height) + spare, height);
      draw(context, button, box);
      x = box.right() + GAP;
    }
  }

  static void draw(DrawContext context, Button button, Box box) {
    if (button.swatch().isPresent()) {
      swatch(context, button, button.swatch().get(), box);
    } else {
      button(context, button, box);
    }
    if (context.isFocused(button.action())) {
      context.focusRing(box, Spacing.SMALL);
    }
    context.hotspot(box, button.action());
  }

  private static void button(DrawContext context, Button button, Box box) {
    boolean hovered = context.isHovered(button.action());
    Box face = Spacing.strip(box, 0, box.height() - LIP);
    if (button.isSelected()) {
      context.fill(box, Spacing.SMALL, Colour.ACCENT.darker(0.35));
      context.fill(face, Spacing.SMALL, Colour.ACCENT.lighter(hovered ? 0.1 : 0));
    } else {
      cap(context, box, Spacing.SMALL, hovered);
    }
    if (button.icon().isPresent()) {
      Point place = new Point(face.x() + Spacing.TIGHT + ICON / 2, face.centre().y());
      icon(context, button, Box.around(place, ICON, ICON));
      face = new Box(face.x() + ICON, face.y(), face.width() - ICON, face.height());
    }
    Colour ink = button.isSelected() ? Colour.BACKGROUND : Colour.TEXT;
    context.text(
        button.label(), Spacing.narrowed(face, Spacing.TIGHT), TextStyle.STRONG, ink, Align.CENTRE);
  }

  /** An icon keeps its own colours, so on a selected button it keeps the usual ground too. */
  private static void icon(DrawContext context, Button button, Box box) {
    Sprite icon = button.icon().orElseThrow();
    if (button.isSelected()) {
      context.fill(box, Spacing.TIGHT, Colour.SURFACE);
    }
    Box inside = box.inset(2);
    double scale = inside.width() / Math.max(icon.width(), icon.height());
    DrawContext inIcon = context.scaled(inside.x(), inside.y(), scale);
    for (Shape shape : icon.shapes()) {
      inIcon.add(shape);
    }
  }

  /** Draws the raised background of a button or a key cap. */
  static void cap(DrawContext context, Box box, double radius, boolean hovered) {
    Box face = Spacing.strip(box, 0, box.height() - LIP);
    context.fill(box, radius, Colour.LINE.darker(context.isLight() ? 0.04 : 0.3));
    context.fill(face, radius, Colour.SURFACE);
    context.fill(face, radius, hovered ? Colour.ACCENT.alpha(0.25) : Colour.LINE.alpha(0.3));
    context.edge(face, radius, 1, hovered ? Colour.ACCENT : Colour.LINE);
  }

  private static void swatch(DrawContext context, Button button, Colour colour, Box box) {
    Box patch = button.isSelected() ? box.inset(Spacing.TIGHT) : box;
    double radius = button.isSelected() ? Spacing.TIGHT : Spacing.SMALL;
    context.fill(patch, radius, colour);
    context.edge(patch, radius, 1, Colour.TEXT.alpha(0.22));
    if (button.isSelected()) {
      context.edge(box, Spacing.SMALL, 2, Colour.ACCENT);
    } else if (context.isHovered(button.action())) {
      context.edge(box, Spacing.SMALL, 1, Colour.TEXT);
    }
    boolean faint = context.frame().theme().argb(colour) >>> 24 < 0x80;
    Colour ink = faint ? Colour.TEXT : context.isBright(colour) ? Colour.BLACK : Colour.WHITE;
    context.text(button.label(), Spacing.narrowed(patch, 1), TextStyle.LABEL, ink, Align.CENTRE);
  }
}
