package cabinet.console.screen;

import cabinet.api.scene.Card;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import java.util.List;

/** Figures and meters in one row, above a stage too wide to have cards beside it. */
final class FigureRow {
  private static final int GAP = 3;
  private static final int BAR = 10;

  private FigureRow() {}

  /** Returns whether there are cards, and all of them fit in one row of the given width. */
  static boolean fits(List<Card> cards, int width) {
    for (Card card : cards) {
      if (!(card instanceof Card.Figure || card instanceof Card.Meter)) {
        return false;
      }
    }
    return !cards.isEmpty() && width(cards) <= width;
  }

  static void draw(CellContext context, Rect row, List<Card> cards) {
    int x = row.centred(width(cards), 1).x();
    for (Card card : cards) {
      int start = context.grid.text(x, row.y(), card.label(), context.theme.muted, Grid.KEEP) + 1;
      x += width(card);
      Rect value = new Rect(start, row.y(), x - start, 1);
      if (card instanceof Card.Figure figure) {
        context.left(value, figure.text(), context.theme.rgb(figure.colour()) | Grid.BOLD);
      } else if (card instanceof Card.Meter meter) {
        CardView.meter(context, value, meter);
      }
      x += GAP;
    }
  }

  private static int width(List<Card> cards) {
    int width = -GAP;
    for (Card card : cards) {
      width += width(card) + GAP;
    }
    return width;
  }

  private static int width(Card card) {
    int value =
        card instanceof Card.Meter meter
            ? BAR + CardView.textWidth(meter)
            : CellText.width(((Card.Figure) card).text());
    return CellText.width(card.label()) + 1 + value;
  }
}
