package cabinet.console.screen;

import cabinet.api.scene.Card;
import cabinet.console.cells.CellText;
import java.util.List;

/**
 * Arranges the panel's cards in one column or two, as spaciously as the area beside the stage
 * allows.
 */
final class PanelColumns {
  private static final int NARROW = 14;
  private static final int WIDE = 22;

  /** With at least this many columns available, cards are made wider than their minimum. */
  private static final int ROOMY = 56;

  private PanelColumns() {}

  /**
   * Returns the panel's minimum width. It ignores the cards' text, so that it does not change as a
   * score grows.
   */
  static int leastWidth(List<Card> cards) {
    for (Card card : cards) {
      if (card instanceof Card.Buttons || card instanceof Card.Note) {
        return WIDE;
      }
    }
    return NARROW;
  }

  /**
   * Returns the columns, not yet placed.
   *
   * @param width the room for them and for a gap beside each
   * @param zoom the stage's multiple of full size, which previews match if they can
   */
  static List<CardColumn> fit(List<Card> cards, int width, int height, int zoom) {
    if (cards.isEmpty()) {
      return List.of();
    }
    List<CardColumn> columns = List.of();
    for (int size = Math.max(1, Math.min(zoom, 2)); size > 0 && columns.isEmpty(); size--) {
      columns = arrange(cards, false, size, width, height);
    }
    if (columns.isEmpty()) {
      columns = arrange(cards, true, 1, width, height);
    }
    return columns.isEmpty()
        ? List.of(column(cards, true, 1, width - 1, height).atMost(height))
        : columns;
  }

  /**
   * Returns a column of as many leading cards as fit, for places where the rest could not be
   * scrolled to.
   */
  static CardColumn mostImportant(List<Card> cards, int width, int height) {
    int count = 1;
    while (count < cards.size()
        && new CardColumn(cards.subList(0, count + 1), true, 1, width, height).area().height()
            <= height) {
      count++;
    }
    return new CardColumn(cards.subList(0, count), true, 1, width, height).atMost(height);
  }

  /**
   * Returns one column if it fits, otherwise the two most even columns that fit, and otherwise an
   * empty list.
   */
  private static List<CardColumn> arrange(
      List<Card> cards, boolean joined, int zoom, int width, int height) {
    CardColumn whole = column(cards, joined, zoom, width - 1, height);
    if (whole.area().height() <= height) {
      return List.of(whole);
    }
    List<CardColumn> best = List.of();
    int shortest = height + 1;
    int each = width / 2 - 1;
    for (int cut = 1; cut < Math.min(cards.size(), height) && each >= leastWidth(cards); cut++) {
      CardColumn first = column(cards.subList(0, cut), joined, zoom, each, height);
      CardColumn second = column(cards.subList(cut, cards.size()), joined, zoom, each, height);
      int taller = Math.max(first.area().height(), second.area().height());
      if (taller < shortest) {
        shortest = taller;
        best = List.of(first, second);
      }
    }
    return best;
  }

  private static CardColumn column(
      List<Card> cards, boolean joined, int zoom, int room, int height) {
    boolean roomy = room >= ROOMY;
    int wide = roomy ? 32 : 25;
    int width = leastWidth(cards) == WIDE ? wide : roomy ? 20 : 16;
    for (Card card : cards) {
      int text = card instanceof Card.Figure figure ? CellText.width(figure.text()) : 0;
      if (Math.max(text, CellText.width(card.label())) + 4 > width) {
        // Widen in a single step, and not a cell at a time, because every change of width moves
        // the stage.
        width = wide;
      }
    }
    return new CardColumn(cards, joined, zoom, Math.min(width, room), height);
  }
}
