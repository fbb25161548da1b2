package cabinet.console.screen;

import cabinet.api.render.Input;
import cabinet.api.scene.Card;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of cards, each in its own box or all joined in one. It scrolls if it is too tall. */
final class CardColumn {
  private final List<Card> cards;
  private final List<CardView> views;
  private final boolean joined;
  private final Rect area;

  /** Creates a column as tall as its cards need. No preview in it is taller than {@code room}. */
  CardColumn(List<Card> cards, boolean joined, int zoom, int width, int room) {
    this.cards = cards;
    this.joined = joined;
    views = new ArrayList<>();
    for (Card card : cards) {
      views.add(new CardView(card, joined, zoom, width - 4, room - 2));
    }
    area = new Rect(0, 0, width, top(views.size()) + 1);
  }

  private CardColumn(CardColumn other, Rect area) {
    cards = other.cards;
    views = other.views;
    joined = other.joined;
    this.area = area;
  }

  Rect area() {
    return area;
  }

  CardColumn at(int x, int y) {
    return new CardColumn(this, new Rect(x, y, area.width(), area.height()));
  }

  /**
   * Returns as many of its first cards as fit between a box and a row, or null if none does.
   * Figures that the box gives are left out.
   */
  @Nullable CardColumn under(Rect box, List<Card.Figure> given, int bottom) {
    List<Card> rest = new ArrayList<>(cards);
    for (Card.Figure figure : given) {
      rest.removeIf(card -> card instanceof Card.Figure && card.label().equals(figure.label()));
    }
    for (int count = Math.min(rest.size(), bottom); count > 0; count--) {
      CardColumn column = new CardColumn(rest.subList(0, count), true, 1, box.width(), bottom);
      if (box.bottom() + column.area.height() <= bottom) {
        return column.at(box.x(), box.bottom());
      }
    }
    return null;
  }

  CardColumn atMost(int height) {
    return sized(Math.min(height, area.height()));
  }

  CardColumn sized(int height) {
    return new CardColumn(this, new Rect(area.x(), area.y(), area.width(), height));
  }

  void draw(CellContext context) {
    int full = top(views.size()) + 1;
    if (full <= area.height()) {
      draw(context, area);
      return;
    }
    // Draw the whole column on an off-screen grid, and copy the part around the focused button.
    int first = Math.max(0, Math.min(full - area.height(), focusRow(context) - area.height() / 2));
    CellContext whole =
        new CellContext(
            context.frame, new Grid(area.width(), full), context.theme, new PaintedFrame());
    draw(whole, whole.grid.area());
    context.box(area, context.theme.line, context.theme.background);
    for (int y = first == 0 ? 0 : 1; y < area.height() - 1; y++) {
      for (int x = 0; x < area.width(); x++) {
        Grid from = whole.grid;
        int row = first + y;
        context.grid.put(
            area.x() + x, area.y() + y, from.glyph(x, row), from.ink(x, row), from.paper(x, row));
        String action = whole.screen.pointer(Input.Gesture.MOVE, x, row).action();
        if (action != null) {
          context.screen.add(new Rect(area.x() + x, area.y() + y, 1, 1), action);
        }
      }
    }
    Rect track = new Rect(area.right() - 1, area.y() + 1, 1, area.height() - 2);
    context.scrollbar(track, first, area.height(), full);
  }

  private void draw(CellContext context, Rect place) {
    if (joined) {
      context.box(place, context.theme.line, context.theme.background);
    }
    for (int i = 0; i < views.size(); i++) {
      CardView view = views.get(i);
      Rect box = new Rect(place.x(), place.y() + top(i) - 1, place.width(), view.height() + 2);
      if (!joined) {
        context.box(box, context.theme.line, view.ground(context.theme));
      } else if (i > 0 && hasRule(i)) {
        context.rule(box.row(0), '├', '┤', context.theme.line);
      }
      context.heading(box, view.heading(), context.theme.muted);
      view.draw(context, box.inset(2, 1));
    }
  }

  private int focusRow(CellContext context) {
    for (int i = 0; i < views.size(); i++) {
      int row = views.get(i).focusRow(context);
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
