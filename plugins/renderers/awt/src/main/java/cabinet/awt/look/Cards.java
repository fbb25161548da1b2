package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text.Align;
import java.util.List;

/**
 * Draws cards of one width.
 *
 * @param nodes draws previews
 * @param width the width of a card
 * @param compact whether room is short
 */
record Cards(Nodes nodes, double width, boolean compact) {
  private static final double LABEL_HEIGHT = 14;
  private static final double BAR_HEIGHT = 8;
  private static final int MOST_LINES = 30;

  double height(Sheet sheet, Card card) {
    return content(sheet.scrap(), card, new Box(0, 0, width - 2 * padding(), 0)) + 2 * padding();
  }

  void draw(Sheet sheet, Card card, Box box) {
    sheet.plate(box, Space.MEDIUM);
    content(sheet, card, box.inset(padding()));
  }

  double gap() {
    return compact ? Space.SMALL : Space.MEDIUM;
  }

  private double padding() {
    return compact ? Space.MEDIUM : Space.LARGE;
  }

  /** Draws down from the top of a box, and returns the height used. */
  private double content(Sheet sheet, Card card, Box box) {
    if (card instanceof Card.Figure figure && compact) {
      Box line = Space.strip(box, 0, Space.LARGE);
      pair(sheet, figure.label(), figure.text(), Type.HEADING, figure.colour(), line);
      return line.height();
    }
    if (card instanceof Card.Meter meter) {
      return meter(sheet, meter, box);
    }
    label(sheet, card.label(), Space.strip(box, 0, LABEL_HEIGHT));
    double head = card.label().isEmpty() ? 0 : LABEL_HEIGHT + Space.SMALL;
    return head + body(sheet, card, Space.strip(box, head, 0));
  }

  private double body(Sheet sheet, Card card, Box box) {
    if (card instanceof Card.Figure figure) {
      Type type = Type.FIGURE.fitted(figure.text(), box.width(), 0.55);
      sheet.text(figure.text(), Space.strip(box, 0, Space.WIDE), type, figure.colour(), Align.LEFT);
      return Space.WIDE;
    } else if (card instanceof Card.Preview preview) {
      return preview(sheet, preview.stage(), box);
    } else if (card instanceof Card.Buttons group) {
      return Buttons.flow(sheet, group.buttons(), box, compact ? 26 : 32);
    }
    return note(sheet, (Card.Note) card, box);
  }

  private static void label(Sheet sheet, String label, Box box) {
    sheet.text(label, box, Type.LABEL, Colour.MUTED, Align.LEFT);
  }

  /** Writes a label at the left of a line, and a value at its right. */
  private static void pair(
      Sheet sheet, String label, String value, Type type, Colour colour, Box line) {
    double taken = label.isEmpty() ? 0 : Type.LABEL.width(label) + Space.SMALL;
    taken = Math.min(taken, Math.max(line.width() / 2, line.width() - type.width(value)));
    label(sheet, label, Space.left(line, taken - Space.SMALL));
    Box rest = Space.after(line, taken);
    sheet.text(value, rest, type.fitted(value, rest.width(), 0.7), colour, Align.RIGHT);
  }

  private static double meter(Sheet sheet, Card.Meter meter, Box box) {
    Box line = Space.strip(box, 0, LABEL_HEIGHT);
    pair(sheet, meter.label(), meter.text(), Type.STRONG, Colour.TEXT, line);
    Box bar = Space.strip(box, LABEL_HEIGHT + Space.SMALL, BAR_HEIGHT);
    sheet.fill(bar, BAR_HEIGHT, Colour.LINE.alpha(0.6));
    if (meter.share() > 0) {
      double filled = Math.max(BAR_HEIGHT, bar.width() * meter.share());
      sheet.fill(Space.left(bar, filled), BAR_HEIGHT, meter.colour());
    }
    return bar.bottom() - box.y();
  }

  private double preview(Sheet sheet, Stage stage, Box box) {
    double inner = box.width() - 2 * Space.SMALL;
    double tallest = (compact ? 100 : 136) * (stage.height() > 2 * stage.width() ? 2.5 : 1);
    double unit = Math.min(inner / stage.width(), tallest / stage.height());
    double height = stage.height() * Math.min(unit, compact ? 18 : 24) + 2 * Space.SMALL;
    Box well = Space.strip(box, 0, height);
    sheet.fill(well, Space.SMALL, Colour.STAGE);
    Camera camera = Camera.fitting(stage, stage.box(), sheet.at().snap(well.inset(Space.SMALL)));
    nodes.draw(sheet.inner(camera.at(), camera.port()), stage.nodes());
    return height;
  }

  private double note(Sheet sheet, Card.Note note, Box box) {
    Type type = compact ? Type.SMALL : Type.BODY;
    double down = 0;
    String[] lines = note.text().split("\n", -1);
    for (int i = 0; i < lines.length && down < MOST_LINES * type.lineHeight(); i++) {
      Box line = Space.strip(box, down, type.lineHeight());
      String[] sides = lines[i].split("\t", 2);
      double room = box.width();
      if (sides.length == 2) {
        double left = Math.min(type.width(sides[0]) + Space.SMALL, room / 2);
        sheet.text(sides[1], Space.after(line, left), type, note.colour(), Align.RIGHT);
        room = Math.max(left, room - type.width(sides[1])) - Space.SMALL;
      }
      List<String> wrapped = type.wrap(sides[0], room, MOST_LINES);
      double height = sheet.lines(wrapped, Space.left(line, room), type, note.colour(), Align.LEFT);
      down += Math.max(height, sides.length == 2 ? type.lineHeight() : Space.SMALL);
    }
    return down;
  }
}
