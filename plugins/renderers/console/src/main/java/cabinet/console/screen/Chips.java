package cabinet.console.screen;

import cabinet.api.scene.Button;
import cabinet.console.cells.Chars;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Look;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import java.util.ArrayList;
import java.util.List;

/** Buttons that flow into rows. The cell at each end of one shows its state without colour. */
final class Chips {
  private final List<Button> buttons;
  private final List<Rect> places = new ArrayList<>();

  Chips(List<Button> buttons, int width) {
    this.buttons = buttons;
    int x = 0;
    int y = 0;
    for (Button button : buttons) {
      int length = Math.min(width, Math.max(1, Chars.width(button.label())) + 2);
      if (x > 0 && x + length > width) {
        x = 0;
        y++;
      }
      places.add(new Rect(x, y, length, 1));
      x += length + (button.swatch().isPresent() ? 0 : 1);
    }
  }

  int width() {
    int width = 0;
    for (Rect place : places) {
      width = Math.max(width, place.right());
    }
    return width;
  }

  int height() {
    return places.isEmpty() ? 0 : places.get(places.size() - 1).bottom();
  }

  /** Returns the row of the button that has the focus, or -1. */
  int focusRow(Sheet sheet) {
    for (int i = 0; i < buttons.size(); i++) {
      if (sheet.isFocused(buttons.get(i).action())) {
        return places.get(i).y();
      }
    }
    return -1;
  }

  void draw(Sheet sheet, Rect area, boolean centred) {
    int row = -1;
    int indent = 0;
    // Backwards, since the last button of a row tells how long the row is.
    for (int i = buttons.size() - 1; i >= 0; i--) {
      Rect place = places.get(i);
      if (centred && place.y() != row) {
        row = place.y();
        indent = (area.width() - place.right()) / 2;
      }
      Rect cells = new Rect(area.x() + indent + place.x(), area.y() + place.y(), place.width(), 1);
      chip(sheet, cells, buttons.get(i));
      sheet.screen.add(cells, buttons.get(i).action());
    }
  }

  private static void chip(Sheet sheet, Rect cells, Button button) {
    Look look = sheet.look;
    boolean focused = sheet.isFocused(button.action());
    boolean hovered = sheet.isHovered(button.action());
    boolean selected = button.isSelected();
    boolean swatch = button.swatch().isPresent();
    int paper = hovered ? Rgb.mix(look.surface, look.accent, 72) : look.surface;
    int ink = (selected ? look.accent : look.text) | (selected || hovered ? Grid.BOLD : 0);
    if (swatch) {
      paper = Rgb.over(look.background, look.argb(button.swatch().get()));
      ink = Rgb.legibleOn(paper) | (ink & Grid.BOLD) | (focused && look.mono ? Grid.REVERSE : 0);
    } else if (focused) {
      paper = look.accent;
      ink = look.onAccent();
    }
    String ends = look.mono || (look.coarse && !swatch) ? "[]" : "  ";
    if (focused) {
      ends = selected ? "›•" : "›‹";
    } else if (selected) {
      ends = swatch && !look.mono ? "[]" : "•" + (look.coarse ? "•" : " ");
    }
    for (int x = cells.x(); x < cells.right(); x++) {
      char glyph = x == cells.x() ? ends.charAt(0) : x == cells.right() - 1 ? ends.charAt(1) : ' ';
      sheet.grid.put(x, cells.y(), glyph, ink, paper);
    }
    sheet.left(cells.inset(1, 0), button.label(), ink);
  }
}
