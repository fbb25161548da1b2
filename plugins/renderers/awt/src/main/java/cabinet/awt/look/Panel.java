package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The cards around the stage: one column at its right, or one at each side.
 *
 * @param style how the cards are drawn
 * @param left the cards at the left
 * @param right the cards at the right
 * @param scale how much they had to shrink to fit, at most 1
 */
record Panel(Cards style, Column left, Column right, double scale) {
  private static final double[] WIDTHS = {188, 228, 268};

  /** Cards from top to bottom, with the height of each. */
  record Column(List<Card> cards, List<Double> heights, double gap) {
    double height() {
      double height = 0;
      for (double one : heights) {
        height += one + gap;
      }
      return Math.max(0, height - gap);
    }

    Column part(int from, int to) {
      return new Column(cards.subList(from, to), heights.subList(from, to), gap);
    }
  }

  /** Tries each way to set the cards, and returns the best for both them and the stage. */
  static Panel arrange(Sheet sheet, Nodes nodes, Box room) {
    List<Card> cards = sheet.frame().scene().panel();
    Panel best = null;
    double most = 0;
    for (boolean compact : new boolean[] {false, true}) {
      for (double width : WIDTHS) {
        Cards style = new Cards(nodes, width, compact);
        List<Double> heights = new ArrayList<>();
        for (Card card : cards) {
          heights.add(style.height(sheet, card));
        }
        Column all = new Column(cards, heights, style.gap());
        for (int split : new int[] {0, evenSplit(all)}) {
          Panel panel = split(style, all, split, room);
          double worth = panel.worth(sheet.frame().view(), room);
          if (best == null || worth > most) {
            best = panel;
            most = worth;
          }
        }
      }
    }
    return Objects.requireNonNull(best);
  }

  private static int evenSplit(Column all) {
    int count = all.cards().size();
    int best = 0;
    double least = all.height();
    for (int split = 1; split < count; split++) {
      double taller = Math.max(all.part(0, split).height(), all.part(split, count).height());
      if (taller < least) {
        least = taller;
        best = split;
      }
    }
    return best;
  }

  private static Panel split(Cards style, Column all, int split, Box room) {
    Column left = all.part(0, split);
    Column right = all.part(split, all.cards().size());
    double tallest = Math.max(1, Math.max(left.height(), right.height()));
    double widest = room.width() * (split == 0 ? 0.5 : 0.3);
    double scale = Math.min(1, Math.min(room.height() / tallest, widest / style.width()));
    return new Panel(style, left, right, scale);
  }

  /** A large stage counts, but cards that had to shrink count against it for more. */
  private double worth(Box view, Box room) {
    Box stage = stageRoom(room);
    double unit = Math.min(stage.width() / view.width(), stage.height() / view.height());
    double taste = (style.compact() ? 0.92 : 1) * (left.cards().isEmpty() ? 1 : 0.97);
    return unit * scale * scale * taste;
  }

  /** Returns the width that a column takes, with the gap between it and the stage. */
  private double taken(Column column) {
    return column.cards().isEmpty() ? 0 : style.width() * scale + Space.LARGE;
  }

  /** Returns what the cards leave of a room. */
  Box stageRoom(Box room) {
    return Space.left(Space.after(room, taken(left)), room.width() - taken(left) - taken(right));
  }

  /** Returns the box around the cards and a stage's well, whose tops are level. */
  Box around(Box well) {
    double height = Math.max(well.height(), Math.max(left.height(), right.height()) * scale);
    return new Box(
        well.x() - taken(left), well.y(), well.width() + taken(left) + taken(right), height);
  }

  void draw(Sheet sheet, Box well) {
    draw(sheet.scaled(well.x() - taken(left), well.y(), scale), left);
    draw(sheet.scaled(well.right() + Space.LARGE, well.y(), scale), right);
  }

  private void draw(Sheet sheet, Column column) {
    double y = 0;
    for (int i = 0; i < column.cards().size(); i++) {
      Box box = new Box(0, y, style.width(), column.heights().get(i));
      style.draw(sheet, column.cards().get(i), box);
      y = box.bottom() + column.gap();
    }
  }
}
