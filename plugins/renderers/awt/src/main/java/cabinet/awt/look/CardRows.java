package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import java.util.ArrayList;
import java.util.List;

/** Draws the cards in rows: under a menu's preview, and under the stage in an upright window. */
final class CardRows {
  private static final double NARROWEST = 150;
  private static final double NARROWEST_FIGURE = 116;
  private static final double PREVIEW = 52;

  private CardRows() {}

  /** Returns the height that the frame's cards would like at a width. */
  static double height(DrawContext context, NodeView nodes, double width) {
    return rows(context.measuring(), nodes, context.frame().scene().panel(), width, 0);
  }

  /**
   * Draws the cards in an area. They shrink to fit, but notes are left out before the cards become
   * illegible.
   *
   * @param stretches whether a single row takes the area's whole height
   */
  static void draw(DrawContext context, NodeView nodes, Box area, boolean stretches) {
    List<Card> cards = new ArrayList<>(context.frame().scene().panel());
    double scale = scale(context, nodes, cards, area);
    while (scale < CardView.LEGIBLE && CardView.dropOne(cards)) {
      scale = scale(context, nodes, cards, area);
    }
    DrawContext scaled = context.scaled(area.x(), area.y(), scale);
    rows(scaled, nodes, cards, area.width() / scale, stretches ? area.height() / scale : 0);
  }

  private static double scale(DrawContext context, NodeView nodes, List<Card> cards, Box area) {
    double scale = 1;
    while (scale > 0.2
        && rows(context.measuring(), nodes, cards, area.width() / scale, 0) * scale
            > area.height() + 0.01) {
      scale *= 0.93;
    }
    return scale;
  }

  /** Draws the cards in rows of a given width from the origin, and returns their total height. */
  private static double rows(
      DrawContext context, NodeView nodes, List<Card> cards, double width, double leastSingle) {
    double down = 0;
    for (int start = 0, end = 0; start < cards.size(); start = end) {
      double wanted = 0;
      do {
        wanted += wanted(cards.get(end++));
      } while (end < cards.size() && wanted + wanted(cards.get(end)) <= width + Spacing.SMALL);
      List<Card> row = cards.subList(start, end);
      boolean single = row.size() == cards.size() && leastSingle > 0;
      double stretch = (width + Spacing.SMALL) / wanted;
      List<CardView> styles = new ArrayList<>();
      double height = single ? leastSingle : 0;
      for (Card card : row) {
        CardView style = new CardView(nodes, wanted(card) * stretch - Spacing.SMALL, true, PREVIEW);
        styles.add(style);
        height = Math.max(height, style.height(context, card));
      }
      double x = 0;
      for (int i = 0; i < row.size(); i++) {
        styles.get(i).draw(context, row.get(i), new Box(x, down, styles.get(i).width(), height));
        x += styles.get(i).width() + Spacing.SMALL;
      }
      down += height + Spacing.SMALL;
    }
    return Math.max(0, down - Spacing.SMALL);
  }

  /** Returns the least width of a card with its gap. It ignores the text, which may change. */
  private static double wanted(Card card) {
    if (card instanceof Card.Buttons group) {
      return (group.buttons().size() > 4 ? 2 : 1) * (NARROWEST + Spacing.SMALL);
    }
    return (card instanceof Card.Note ? NARROWEST : NARROWEST_FIGURE) + Spacing.SMALL;
  }
}
