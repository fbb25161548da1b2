package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import java.util.List;

/**
 * Draws the cards in rows under a menu's preview, where a column would leave the preview too
 * narrow.
 */
final class CardRows {
  private static final double NARROWEST = 150;

  /** Room for most cards, so that the preview keeps its size as the selection moves. */
  private static final double USUAL_HEIGHT = 128;

  private static final double MOST_OF_ROOM = 0.45;

  private CardRows() {}

  /** Draws the cards at the bottom of an area, and returns the rest of the area. */
  static Box draw(DrawContext context, NodeView nodes, Box room) {
    List<Card> cards = context.frame().scene().panel();
    if (cards.isEmpty()) {
      return room;
    }
    double most = room.height() * MOST_OF_ROOM;
    double scale = 1;
    double height = rows(context.measuring(), nodes, cards, room.width());
    while (height * scale > most && scale > 0.2) {
      scale *= 0.9;
      height = rows(context.measuring(), nodes, cards, room.width() / scale);
    }
    double taken = Math.min(most, height * scale);
    rows(
        context.scaled(room.x(), room.bottom() - taken, taken / height),
        nodes,
        cards,
        room.width() / scale);
    return Spacing.strip(room, 0, room.height() - taken - Spacing.LARGE);
  }

  /** Draws the cards in rows of a given width from the origin, and returns their total height. */
  private static double rows(DrawContext context, NodeView nodes, List<Card> cards, double width) {
    int most = Math.max(1, (int) (width / (NARROWEST + Spacing.LARGE)));
    int rows = (cards.size() + most - 1) / most;
    double down = 0;
    for (int i = 0; i < rows; i++) {
      List<Card> row = cards.subList(i * cards.size() / rows, (i + 1) * cards.size() / rows);
      double step = (width + Spacing.LARGE) / row.size();
      CardView style = new CardView(nodes, step - Spacing.LARGE, rows > 1);
      double height = rows == 1 ? USUAL_HEIGHT : 0;
      for (Card card : row) {
        height = Math.max(height, style.height(context, card));
      }
      for (int j = 0; j < row.size(); j++) {
        style.draw(context, row.get(j), new Box(j * step, down, style.width(), height));
      }
      down += height + Spacing.LARGE;
    }
    return down - Spacing.LARGE;
  }
}
