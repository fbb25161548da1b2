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
 * @param leftWidth the room kept at the left of the stage, with its gap
 * @param rightWidth the same at the right
 * @param height the greatest height that the cards have had
 */
record PanelLayout(
    CardView style,
    Column left,
    Column right,
    double scale,
    double leftWidth,
    double rightWidth,
    double height) {
  private static final double[] WIDTHS = {188, 228, 268};

  /** Cards from top to bottom, with the height of each. */
  record Column(List<Card> cards, List<Double> heights, double gap) {
    static Column of(DrawContext context, CardView style, List<Card> cards) {
      List<Double> heights = new ArrayList<>();
      for (Card card : cards) {
        heights.add(style.height(context, card));
      }
      return new Column(cards, heights, style.gap());
    }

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

  /** Returns the best arrangement. Notes are left out before the cards become illegible. */
  static PanelLayout arrange(DrawContext context, NodeView nodes, Box room) {
    List<Card> cards = new ArrayList<>(context.frame().scene().panel());
    PanelLayout best = best(context, nodes, cards, room);
    while (best.scale() < CardView.LEGIBLE && CardView.dropOne(cards)) {
      best = best(context, nodes, cards, room);
    }
    return best;
  }

  /** Tries every card width, density and split into columns. */
  private static PanelLayout best(DrawContext context, NodeView nodes, List<Card> cards, Box room) {
    PanelLayout best = null;
    double most = 0;
    for (boolean compact : new boolean[] {false, true}) {
      for (double width : WIDTHS) {
        CardView style = new CardView(nodes, width, compact, room.height() * 0.5);
        Column all = Column.of(context, style, List.copyOf(cards));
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

  /**
   * Returns the frame's cards in the room that this arrangement took, so that the stage stays where
   * it is. Only cards that would be illegible there are arranged afresh.
   */
  PanelLayout refilled(DrawContext context, NodeView nodes, Box room) {
    List<Card> cards = new ArrayList<>(context.frame().scene().panel());
    if (rightWidth == 0 && !cards.isEmpty()) {
      return arrange(context, nodes, room);
    }
    double roomy = Math.max(0, rightWidth - Spacing.LARGE) / style.width();
    do {
      for (boolean compact : new boolean[] {style.compact(), true}) {
        CardView next = new CardView(nodes, style.width(), compact, style.tallestPreview());
        Column all = Column.of(context, next, List.copyOf(cards));
        int kept = Math.min(left.cards().size(), cards.size());
        for (int split : new int[] {kept, leftWidth == 0 ? 0 : evenSplit(all)}) {
          PanelLayout panel = split(next, all, split, room);
          double fits = Math.min(roomy, panel.scale());
          if (fits >= roomy * (compact ? CardView.LEGIBLE : 0.95)) {
            double tallest = Math.max(height, panel.height() * fits / panel.scale());
            return new PanelLayout(
                next, panel.left(), panel.right(), fits, leftWidth, rightWidth, tallest);
          }
        }
      }
    } while (roomy < 1 && CardView.dropOne(cards));
    return arrange(context, nodes, room);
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
    double taken = all.cards().isEmpty() ? 0 : style.width() * scale + Spacing.LARGE;
    return new PanelLayout(
        style, left, right, scale, split == 0 ? 0 : taken, taken, tallest * scale);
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

  /** Returns the part of an area that the cards leave for the stage. */
  Box stageRoom(Box room) {
    return Spacing.left(Spacing.after(room, leftWidth), room.width() - leftWidth - rightWidth);
  }

  /** Returns the bounding box of the cards and the stage's border. The cards start at its top. */
  Box around(Box border, Box room) {
    double top = border.y() + height <= room.bottom() ? border.y() : room.y();
    double bottom = Math.max(border.bottom(), top + height);
    return new Box(
        border.x() - leftWidth, top, border.width() + leftWidth + rightWidth, bottom - top);
  }

  /** Draws the left column in an area. Cards that do not fit are left out. */
  void drawLeft(DrawContext context, Box area) {
    draw(context, left, area);
  }

  /** Draws the right column in an area. Cards that do not fit are left out. */
  void drawRight(DrawContext context, Box area) {
    draw(context, right, area);
  }

  private void draw(DrawContext context, Column column, Box area) {
    DrawContext scaled = context.scaled(area.x(), area.y(), scale);
    double y = 0;
    for (int i = 0; i < column.cards().size(); i++) {
      if (BannerView.repeats(context.frame(), column.cards().get(i))) {
        continue;
      }
      Box box = new Box(0, y, area.width() / scale, column.heights().get(i));
      if (box.bottom() * scale > area.height() + 1) {
        return;
      }
      style.draw(scaled, column.cards().get(i), box);
      y = box.bottom() + column.gap();
    }
  }
}
