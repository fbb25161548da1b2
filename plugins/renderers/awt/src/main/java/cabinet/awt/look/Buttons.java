package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.List;

/** Buttons and swatches, flowing into rows. */
final class Buttons {
  private static final double GAP = 6;
  private static final double LIP = 2;

  private Buttons() {}

  /** Returns the width of one row that holds them all. */
  static double width(List<Button> buttons, double height) {
    double width = -GAP;
    for (Button button : buttons) {
      width += width(button, height) + GAP;
    }
    return width;
  }

  private static double width(Button button, double height) {
    double label = Type.STRONG.width(button.label());
    return button.swatch().isPresent() && label < height
        ? height
        : Math.max(height, label + height * 0.6);
  }

  /** Draws rows of a height down from the top of a box, and returns the height of them all. */
  static double flow(Sheet sheet, List<Button> buttons, Box box, double height) {
    double down = 0;
    int start = 0;
    while (start < buttons.size()) {
      int end = start + 1;
      while (end < buttons.size()
          && width(buttons.subList(start, end + 1), height) <= box.width() + 0.01) {
        end++;
      }
      row(sheet, buttons.subList(start, end), Space.strip(box, down, height));
      down += height + GAP;
      start = end;
    }
    return Math.max(0, down - GAP);
  }

  /** Buttons stretch to fill the row; swatches stay on one grid from row to row. */
  private static void row(Sheet sheet, List<Button> buttons, Box row) {
    double height = row.height();
    double spare = (row.width() - width(buttons, height)) / buttons.size();
    if (buttons.get(0).swatch().isPresent()) {
      double columns = Math.max(1, Math.floor((row.width() + GAP) / (height + GAP)));
      spare = Math.min(spare, (row.width() + GAP) / columns - GAP - height);
    }
    double x = row.x();
    for (Button button : buttons) {
      Box box = new Box(x, row.y(), width(button, height) + spare, height);
      if (button.swatch().isPresent()) {
        swatch(sheet, button, button.swatch().get(), box);
      } else {
        button(sheet, button, box);
      }
      if (sheet.isFocused(button.action())) {
        sheet.ring(box, Space.SMALL);
      }
      sheet.hotspot(box, button.action());
      x = box.right() + GAP;
    }
  }

  private static void button(Sheet sheet, Button button, Box box) {
    boolean hovered = sheet.isHovered(button.action());
    Box face = Space.strip(box, 0, box.height() - LIP);
    if (button.isSelected()) {
      sheet.fill(box, Space.SMALL, Colour.ACCENT.darker(0.35));
      sheet.fill(face, Space.SMALL, Colour.ACCENT.lighter(hovered ? 0.1 : 0));
    } else {
      cap(sheet, box, Space.SMALL, hovered);
    }
    Colour ink = button.isSelected() ? Colour.BACKGROUND : Colour.TEXT;
    sheet.text(button.label(), Space.narrowed(face, Space.TIGHT), Type.STRONG, ink, Align.CENTRE);
  }

  /** Draws the raised blank of a button or a key. */
  static void cap(Sheet sheet, Box box, double radius, boolean hovered) {
    Box face = Space.strip(box, 0, box.height() - LIP);
    sheet.fill(box, radius, Colour.LINE.darker(sheet.isLight() ? 0.04 : 0.3));
    sheet.fill(face, radius, Colour.SURFACE);
    sheet.fill(face, radius, hovered ? Colour.ACCENT.alpha(0.25) : Colour.LINE.alpha(0.3));
    sheet.edge(face, radius, 1, hovered ? Colour.ACCENT : Colour.LINE);
  }

  private static void swatch(Sheet sheet, Button button, Colour colour, Box box) {
    Box patch = button.isSelected() ? box.inset(Space.TIGHT) : box;
    double radius = button.isSelected() ? Space.TIGHT : Space.SMALL;
    sheet.fill(patch, radius, colour);
    sheet.edge(patch, radius, 1, Colour.TEXT.alpha(0.22));
    if (button.isSelected() || sheet.isHovered(button.action())) {
      sheet.edge(box, Space.SMALL, 2, Colour.ACCENT);
    }
    boolean faint = sheet.frame().theme().argb(colour) >>> 24 < 0x80;
    Colour ink = faint ? Colour.TEXT : sheet.isBright(colour) ? Colour.BLACK : Colour.WHITE;
    sheet.text(button.label(), Space.narrowed(patch, 1), Type.LABEL, ink, Align.CENTRE);
  }
}
