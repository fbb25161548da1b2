package cabinet.console.screen;

import cabinet.api.scene.Button;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;
import java.util.ArrayList;
import java.util.List;

/**
 * Buttons wrapped into rows. The first and last cell of each button show its state, so that it is
 * clear without colour.
 */
final class ButtonRows {
  private final List<Button> buttons;
  private final List<Rect> places = new ArrayList<>();

  ButtonRows(List<Button> buttons, int width) {
    this.buttons = buttons;
    int x = 0;
    int y = 0;
    for (Button button : buttons) {
      int length = Math.min(width, Math.max(1, CellText.width(button.label())) + 2);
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
  int focusRow(CellContext context) {
    for (int i = 0; i < buttons.size(); i++) {
      if (context.isFocused(buttons.get(i).action())) {
        return places.get(i).y();
      }
    }
    return -1;
  }

  void draw(CellContext context, Rect area, boolean centred) {
    int row = -1;
    int indent = 0;
    // Iterate backwards, because centring a row needs its length, which its last button gives.
    for (int i = buttons.size() - 1; i >= 0; i--) {
      Rect place = places.get(i);
      if (centred && place.y() != row) {
        row = place.y();
        indent = (area.width() - place.right()) / 2;
      }
      Rect cells = new Rect(area.x() + indent + place.x(), area.y() + place.y(), place.width(), 1);
      draw(context, cells, buttons.get(i), context.isFocused(buttons.get(i).action()));
    }
  }

  static void draw(CellContext context, Rect cells, Button button, boolean focused) {
    TerminalTheme theme = context.theme;
    boolean hovered = context.isHovered(button.action());
    boolean selected = button.isSelected();
    boolean swatch = button.swatch().isPresent();
    int paper = hovered ? Rgb.mix(theme.surface, theme.accent, 72) : theme.surface;
    int ink = (selected ? theme.accent : theme.text) | (selected || hovered ? Grid.BOLD : 0);
    if (swatch) {
      paper = Rgb.over(theme.background, theme.argb(button.swatch().get()));
      ink = Rgb.legibleOn(paper) | (ink & Grid.BOLD) | (focused && theme.mono ? Grid.REVERSE : 0);
    } else if (focused) {
      paper = theme.accent;
      ink = theme.onAccent();
    }
    String ends = theme.mono || (theme.fewColours && !swatch) ? "[]" : "  ";
    if (focused) {
      ends = selected ? "›•" : "›‹";
    } else if (selected) {
      ends = swatch && !theme.mono ? "[]" : "•" + (theme.fewColours ? "•" : " ");
    }
    for (int x = cells.x(); x < cells.right(); x++) {
      char glyph = x == cells.x() ? ends.charAt(0) : x == cells.right() - 1 ? ends.charAt(1) : ' ';
      context.grid.put(x, cells.y(), glyph, ink, paper);
    }
    context.left(cells.inset(1, 0), button.label(), ink);
    context.screen.add(cells, button.action());
  }
}
