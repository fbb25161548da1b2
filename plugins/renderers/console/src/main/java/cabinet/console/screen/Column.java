package cabinet.console.screen;

import cabinet.api.render.Input;
import cabinet.api.scene.Card;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import java.util.ArrayList;
import java.util.List;

/** Cards one above another: each in its own box, or joined in one. Too tall, it scrolls. */
final class Column {
  private final List<CardView> views;
  private final boolean joined;
  private final Rect area;

  /** Creates one as tall as its cards need. No preview in it is taller than {@code room}. */
  Column(List<Card> cards, boolean joined, int zoom, int width, int room) {
    this.joined = joined;
    views = new ArrayList<>();
    for (Card card : cards) {
      views.add(new CardView(card, joined, zoom, width - 4, room - 2));
    }
    area = new Rect(0, 0, width, top(views.size()) + 1);
  }

  private Column(Column other, Rect area) {
    views = other.views;
    joined = other.joined;
    this.area = area;
  }

  Rect area() {
    return area;
  }

  Column at(int x, int y) {
    return new Column(this, new Rect(x, y, area.width(), area.height()));
  }

  Column atMost(int height) {
    return sized(Math.min(height, area.height()));
  }

  Column sized(int height) {
    return new Column(this, new Rect(area.x(), area.y(), area.width(), height));
  }

  void draw(Sheet sheet) {
    int full = top(views.size()) + 1;
    if (full <= area.height()) {
      draw(sheet, area);
      return;
    }
    // It is drawn whole on a sheet of its own, and the part around the focus is copied.
    int first = Math.max(0, Math.min(full - area.height(), focusRow(sheet) - area.height() / 2));
    Sheet whole = new Sheet(sheet.frame, new Grid(area.width(), full), sheet.look, new Screen());
    draw(whole, whole.grid.area());
    sheet.box(area, sheet.look.line, sheet.look.background);
    for (int y = first == 0 ? 0 : 1; y < area.height() - 1; y++) {
      for (int x = 0; x < area.width(); x++) {
        Grid from = whole.grid;
        int row = first + y;
        sheet.grid.put(
            area.x() + x, area.y() + y, from.glyph(x, row), from.ink(x, row), from.paper(x, row));
        String action = whole.screen.pointer(Input.Gesture.MOVE, x, row).action();
        if (action != null) {
          sheet.screen.add(new Rect(area.x() + x, area.y() + y, 1, 1), action);
        }
      }
    }
    Rect track = new Rect(area.right() - 1, area.y() + 1, 1, area.height() - 2);
    sheet.scrollbar(track, first, area.height(), full);
  }

  private void draw(Sheet sheet, Rect place) {
    if (joined) {
      sheet.box(place, sheet.look.line, sheet.look.background);
    }
    for (int i = 0; i < views.size(); i++) {
      CardView view = views.get(i);
      Rect box = new Rect(place.x(), place.y() + top(i) - 1, place.width(), view.height() + 2);
      if (!joined) {
        sheet.box(box, sheet.look.line, view.ground(sheet.look));
      } else if (i > 0 && hasRule(i)) {
        sheet.rule(box.row(0), '├', '┤', sheet.look.line);
      }
      sheet.heading(box, view.heading(), sheet.look.muted);
      view.draw(sheet, box.inset(2, 1));
    }
  }

  private int focusRow(Sheet sheet) {
    for (int i = 0; i < views.size(); i++) {
      int row = views.get(i).focusRow(sheet);
      if (row >= 0) {
        return top(i) + row;
      }
    }
    return 0;
  }

  /** Returns the first row of a card's content or, after the last card, of the bottom border. */
  private int top(int index) {
    int row = 1;
    for (int i = 1; i <= index; i++) {
      row += views.get(i - 1).height();
      row += i == views.size() ? 0 : !joined ? 2 : hasRule(i) ? 1 : 0;
    }
    return row;
  }

  private boolean hasRule(int index) {
    return !views.get(index).isOneLine() || !views.get(index - 1).isOneLine();
  }
}
