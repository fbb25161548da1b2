package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text.Align;
import java.util.List;

/**
 * Draws the panel's cards at a given width.
 *
 * @param nodes draws previews
 * @param width the width of a card
 * @param compact whether room is short
 * @param tallestPreview the greatest height of a preview's picture
 */
record CardView(NodeView nodes, double width, boolean compact, double tallestPreview) {
  /** The least scale at which cards are comfortable to read. */
  static final double LEGIBLE = 0.8;

  private static final double LABEL_HEIGHT = 14;
  private static final double BAR_HEIGHT = 8;
  private static final int MOST_LINES = 30;

  /**
   * Removes the last card that can be spared, and returns whether there was one. That is a note or,
   * where there are buttons to make room for, a preview. The first card always stays.
   */
  static boolean dropOne(List<Card> cards) {
    boolean hasButtons = false;
    for (Card card : cards) {
      hasButtons |= card instanceof Card.Buttons;
    }
    for (int i = cards.size() - 1; i > 0; i--) {
      Card card = cards.get(i);
      if (card instanceof Card.Note || (hasButtons && card instanceof Card.Preview)) {
        cards.remove(i);
        return true;
      }
    }
    return false;
  }

  double height(DrawContext context, Card card) {
    return content(context.measuring(), card, new Box(0, 0, width - 2 * padding(), 0))
        + 2 * padding();
  }

  void draw(DrawContext context, Card card, Box box) {
    context.cardBackground(box, Spacing.MEDIUM);
    content(context, card, box.inset(padding()));
  }

  double gap() {
    return compact ? Spacing.SMALL : Spacing.MEDIUM;
  }

  private double padding() {
    return compact ? Spacing.MEDIUM : Spacing.LARGE;
  }

  /** Draws down from the top of a box, and returns the height used. */
  private double content(DrawContext context, Card card, Box box) {
    if (card instanceof Card.Figure figure && compact) {
      Box line = Spacing.strip(box, 0, Spacing.LARGE);
      pair(context, figure.label(), figure.text(), TextStyle.HEADING, figure.colour(), line);
      return line.height();
    }
    if (card instanceof Card.Meter meter) {
      return meter(context, meter, box);
    }
    label(context, card.label(), Spacing.strip(box, 0, LABEL_HEIGHT));
    double head = card.label().isEmpty() ? 0 : LABEL_HEIGHT + Spacing.SMALL;
    return head + body(context, card, Spacing.strip(box, head, 0));
  }

  private double body(DrawContext context, Card card, Box box) {
    if (card instanceof Card.Figure figure) {
      TextStyle type = TextStyle.FIGURE.fitted(figure.text(), box.width(), 0.55);
      context.text(
          figure.text(), Spacing.strip(box, 0, Spacing.WIDE), type, figure.colour(), Align.LEFT);
      return Spacing.WIDE;
    } else if (card instanceof Card.Preview preview) {
      return preview(context, preview.stage(), box);
    } else if (card instanceof Card.Buttons group) {
      return ButtonView.flow(context, group.buttons(), box, compact ? 26 : 32);
    }
    return note(context, (Card.Note) card, box);
  }

  private static void label(DrawContext context, String label, Box box) {
    context.text(label, box, TextStyle.LABEL, Colour.MUTED, Align.LEFT);
  }

  /** Writes a label at the left of a line, and a value at its right. */
  static void pair(
      DrawContext context, String label, String value, TextStyle type, Colour colour, Box line) {
    double taken = label.isEmpty() ? 0 : TextStyle.LABEL.width(label) + Spacing.SMALL;
    taken = Math.min(taken, Math.max(line.width() / 2, line.width() - type.width(value)));
    label(context, label, Spacing.left(line, taken - Spacing.SMALL));
    Box rest = Spacing.after(line, taken);
    context.text(value, rest, type.fitted(value, rest.width(), 0.7), colour, Align.RIGHT);
  }

  private static double meter(DrawContext context, Card.Meter meter, Box box) {
    Box line = Spacing.strip(box, 0, LABEL_HEIGHT);
    pair(context, meter.label(), meter.text(), TextStyle.STRONG, Colour.TEXT, line);
    Box bar = Spacing.strip(box, LABEL_HEIGHT + Spacing.SMALL, BAR_HEIGHT);
    context.fill(bar, BAR_HEIGHT, Colour.LINE.alpha(0.6));
    if (meter.share() > 0) {
      double filled = Math.max(BAR_HEIGHT, bar.width() * meter.share());
      context.fill(Spacing.left(bar, filled), BAR_HEIGHT, meter.colour());
    }
    return bar.bottom() - box.y();
  }

  private double preview(DrawContext context, Stage stage, Box box) {
    double inner = box.width() - 2 * Spacing.SMALL;
    double tallest = (compact ? 100 : 136) * (stage.height() > 2 * stage.width() ? 2.5 : 1);
    tallest = Math.min(tallest, tallestPreview);
    double unit = Math.min(inner / stage.width(), tallest / stage.height());
    double height = stage.height() * Math.min(unit, compact ? 18 : 24) + 2 * Spacing.SMALL;
    Box border = Spacing.strip(box, 0, height);
    context.fill(border, Spacing.SMALL, Colour.STAGE);
    Camera camera =
        Camera.fitting(stage, stage.box(), context.transform().snap(border.inset(Spacing.SMALL)));
    nodes.draw(context.inner(camera.transform(), camera.viewport()), stage.nodes());
    return height;
  }

  private double note(DrawContext context, Card.Note note, Box box) {
    TextStyle type = compact ? TextStyle.SMALL : TextStyle.BODY;
    double down = 0;
    String[] lines = note.text().split("\n", -1);
    for (int i = 0; i < lines.length && down < MOST_LINES * type.lineHeight(); i++) {
      Box line = Spacing.strip(box, down, type.lineHeight());
      String[] sides = lines[i].split("\t", 2);
      double room = box.width();
      if (sides.length == 2) {
        double left = Math.min(type.width(sides[0]) + Spacing.SMALL, room / 2);
        context.text(sides[1], Spacing.after(line, left), type, note.colour(), Align.RIGHT);
        room = Math.max(left, room - type.width(sides[1])) - Spacing.SMALL;
      }
      List<String> wrapped = type.wrap(sides[0], room, MOST_LINES);
      double height =
          context.lines(wrapped, Spacing.left(line, room), type, note.colour(), Align.LEFT);
      down += Math.max(height, sides.length == 2 ? type.lineHeight() : Spacing.SMALL);
    }
    return down;
  }
}
