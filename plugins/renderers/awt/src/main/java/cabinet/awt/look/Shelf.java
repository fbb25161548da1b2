package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import java.util.List;

/** The cards in rows under a menu's preview, where a column would leave the preview no width. */
final class Shelf {
  private static final double NARROWEST = 150;

  /** Room for most cards, so that the preview keeps its size as the selection moves. */
  private static final double USUAL_HEIGHT = 128;

  private static final double MOST_OF_ROOM = 0.45;

  private Shelf() {}

  /** Draws the cards at the bottom of a room, and returns the rest of the room. */
  static Box draw(Sheet sheet, Nodes nodes, Box room) {
    List<Card> cards = sheet.frame().scene().panel();
    if (cards.isEmpty()) {
      return room;
    }
    double most = room.height() * MOST_OF_ROOM;
    double scale = 1;
    double height = rows(sheet.scrap(), nodes, cards, room.width());
    while (height * scale > most && scale > 0.2) {
      scale *= 0.9;
      height = rows(sheet.scrap(), nodes, cards, room.width() / scale);
    }
    double taken = Math.min(most, height * scale);
    rows(
        sheet.scaled(room.x(), room.bottom() - taken, taken / height),
        nodes,
        cards,
        room.width() / scale);
    return Space.strip(room, 0, room.height() - taken - Space.LARGE);
  }

  /** Draws them in rows of one width from the origin, and returns their height. */
  private static double rows(Sheet sheet, Nodes nodes, List<Card> cards, double width) {
    int most = Math.max(1, (int) (width / (NARROWEST + Space.LARGE)));
    int rows = (cards.size() + most - 1) / most;
    double down = 0;
    for (int i = 0; i < rows; i++) {
      List<Card> row = cards.subList(i * cards.size() / rows, (i + 1) * cards.size() / rows);
      double step = (width + Space.LARGE) / row.size();
      Cards style = new Cards(nodes, step - Space.LARGE, rows > 1);
      double height = rows == 1 ? USUAL_HEIGHT : 0;
      for (Card card : row) {
        height = Math.max(height, style.height(sheet, card));
      }
      for (int j = 0; j < row.size(); j++) {
        style.draw(sheet, row.get(j), new Box(j * step, down, style.width(), height));
      }
      down += height + Space.LARGE;
    }
    return down - Space.LARGE;
  }
}
