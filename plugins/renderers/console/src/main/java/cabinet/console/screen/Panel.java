package cabinet.console.screen;

import cabinet.api.scene.Card;
import cabinet.console.cells.Chars;
import java.util.List;

/** Deals cards into one column or two, as roomy as the space beside the stage allows. */
final class Panel {
  private static final int NARROW = 14;
  private static final int WIDE = 22;

  /** From this much room, columns are wider than they need be. */
  private static final int ROOMY = 56;

  private Panel() {}

  /** Returns the width that a stage must leave. It does not change as a score grows. */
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
  static List<Column> fit(List<Card> cards, int width, int height, int zoom) {
    if (cards.isEmpty()) {
      return List.of();
    }
    List<Column> columns = List.of();
    for (int size = Math.max(1, Math.min(zoom, 2)); size > 0 && columns.isEmpty(); size--) {
      columns = deal(cards, false, size, width, height);
    }
    if (columns.isEmpty()) {
      columns = deal(cards, true, 1, width, height);
    }
    return columns.isEmpty()
        ? List.of(column(cards, true, 1, width - 1, height).atMost(height))
        : columns;
  }

  /**
   * Returns the cards that fit a size, from the first, for where nothing can scroll to the rest.
   */
  static Column mostImportant(List<Card> cards, int width, int height) {
    int count = 1;
    while (count < cards.size()
        && new Column(cards.subList(0, count + 1), true, 1, width, height).area().height()
            <= height) {
      count++;
    }
    return new Column(cards.subList(0, count), true, 1, width, height).atMost(height);
  }

  /** Returns one column if it fits, or else the most even two, or else none. */
  private static List<Column> deal(
      List<Card> cards, boolean joined, int zoom, int width, int height) {
    Column whole = column(cards, joined, zoom, width - 1, height);
    if (whole.area().height() <= height) {
      return List.of(whole);
    }
    List<Column> best = List.of();
    int shortest = height + 1;
    int each = width / 2 - 1;
    for (int cut = 1; cut < Math.min(cards.size(), height) && each >= leastWidth(cards); cut++) {
      Column first = column(cards.subList(0, cut), joined, zoom, each, height);
      Column second = column(cards.subList(cut, cards.size()), joined, zoom, each, height);
      int taller = Math.max(first.area().height(), second.area().height());
      if (taller < shortest) {
        shortest = taller;
        best = List.of(first, second);
      }
    }
    return best;
  }

  private static Column column(List<Card> cards, boolean joined, int zoom, int room, int height) {
    boolean roomy = room >= ROOMY;
    int wide = roomy ? 32 : 25;
    int width = leastWidth(cards) == WIDE ? wide : roomy ? 20 : 16;
    for (Card card : cards) {
      int text = card instanceof Card.Figure figure ? Chars.width(figure.text()) : 0;
      if (Math.max(text, Chars.width(card.label())) + 4 > width) {
        // One step, and not a cell at a time, since every change moves the stage.
        width = wide;
      }
    }
    return new Column(cards, joined, zoom, Math.min(width, room), height);
  }
}
