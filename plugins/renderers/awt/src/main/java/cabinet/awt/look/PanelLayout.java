package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The arrangement of the panel's cards: one column to the right of the stage, or one on each side.
 *
 * @param style how the cards are drawn
 * @param left the cards at the left
 * @param right the cards at the right
 * @param scale how much they had to shrink to fit, at most 1
 */
record PanelLayout(CardView style, Column left, Column right, double scale) {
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

  /**
   * Tries every card width, density and split into columns, and returns the one that scores best.
   */
  static PanelLayout arrange(DrawContext context, NodeView nodes, Box room) {
    List<Card> cards = context.frame().scene().panel();
    PanelLayout best = null;
    double most = 0;
    for (boolean compact : new boolean[] {false, true}) {
      for (double width : WIDTHS) {
        CardView style = new CardView(nodes, width, compact);
        List<Double> heights = new ArrayList<>();
        for (Card card : cards) {
          heights.add(style.height(context, card));
        }
        Column all = new Column(cards, heights, style.gap());
        for (int split : new int[] {0, evenSplit(all)}) {
          PanelLayout panel = split(style, all, split, room);
          double score = panel.score(context.frame().view(), room);
          if (best == null || score > most) {
            best = panel;
            most = score;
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

  private static PanelLayout split(CardView style, Column all, int split, Box room) {
    Column left = all.part(0, split);
    Column right = all.part(split, all.cards().size());
    double tallest = Math.max(1, Math.max(left.height(), right.height()));
    double widest = room.width() * (split == 0 ? 0.5 : 0.3);
    double scale = Math.min(1, Math.min(room.height() / tallest, widest / style.width()));
    return new PanelLayout(style, left, right, scale);
  }

  /**
   * Scores an arrangement. A larger stage scores higher, and shrinking the cards costs more than it
   * gains. Compact cards and a second column have small penalties.
   */
  private double score(Box view, Box room) {
    Box stage = stageRoom(room);
    double unit = Math.min(stage.width() / view.width(), stage.height() / view.height());
    double penalty = (style.compact() ? 0.92 : 1) * (left.cards().isEmpty() ? 1 : 0.97);
    return unit * scale * scale * penalty;
  }

  /** Returns the width that a column takes, with the gap between it and the stage. */
  private double taken(Column column) {
    return column.cards().isEmpty() ? 0 : style.width() * scale + Spacing.LARGE;
  }

  /** Returns the part of an area that the cards leave for the stage. */
  Box stageRoom(Box room) {
    return Spacing.left(
        Spacing.after(room, taken(left)), room.width() - taken(left) - taken(right));
  }

  /** Returns the bounding box of the cards and the stage's border, which are aligned at the top. */
  Box around(Box border) {
    double height = Math.max(border.height(), Math.max(left.height(), right.height()) * scale);
    return new Box(
        border.x() - taken(left), border.y(), border.width() + taken(left) + taken(right), height);
  }

  void draw(DrawContext context, Box border) {
    draw(context.scaled(border.x() - taken(left), border.y(), scale), left);
    draw(context.scaled(border.right() + Spacing.LARGE, border.y(), scale), right);
  }

  private void draw(DrawContext context, Column column) {
    double y = 0;
    for (int i = 0; i < column.cards().size(); i++) {
      Box box = new Box(0, y, style.width(), column.heights().get(i));
      style.draw(context, column.cards().get(i), box);
      y = box.bottom() + column.gap();
    }
  }
}
