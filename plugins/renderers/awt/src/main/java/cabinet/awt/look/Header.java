package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;

/**
 * Draws the top line of the window: the logo, the title, the status, the corner text and the best.
 */
final class Header {
  static final double HEIGHT = 28;

  private Header() {}

  /** Takes a heading to show where the scene has no status. */
  static void draw(DrawContext context, Box line, String heading) {
    Frame frame = context.frame();
    Box box = Spacing.left(line, line.width() - best(context, line));
    String status = heading.isEmpty() ? frame.scene().status() : heading;
    double needed = HEIGHT + TextStyle.TITLE.width(frame.title()) + TextStyle.STRONG.width(status);
    double corner = TextStyle.SMALL.width(frame.corner());
    // The corner text matters least, so it is the first to go.
    corner = needed + corner + 3 * Spacing.WIDE <= box.width() ? corner : 0;
    context.text(
        corner == 0 ? "" : frame.corner(),
        Spacing.after(box, box.width() - corner),
        TextStyle.SMALL,
        Colour.MUTED,
        Align.RIGHT);

    Logo.draw(context, Spacing.left(box, HEIGHT).inset(1));
    Box room =
        Spacing.after(
            Spacing.left(box, box.width() - corner - Spacing.LARGE), HEIGHT + Spacing.MEDIUM);
    double pill = status.isEmpty() ? 0 : TextStyle.STRONG.width(status) + 2 * Spacing.MEDIUM;
    TextStyle type = line.width() < 480 ? TextStyle.HEADING : TextStyle.TITLE;
    double title =
        Math.min(
            type.width(frame.title()),
            Math.max(room.width() / 2, room.width() - pill - Spacing.LARGE));
    context.text(frame.title(), Spacing.left(room, title), type, Colour.TEXT, Align.LEFT);
    if (!status.isEmpty()) {
      Box rest = Spacing.after(room, title + Spacing.LARGE);
      Box background = Spacing.left(rest, Math.min(pill, rest.width()));
      context.fill(background, HEIGHT, Colour.SURFACE);
      context.text(
          status,
          Spacing.narrowed(background, Spacing.MEDIUM),
          TextStyle.STRONG,
          Colour.ACCENT,
          Align.CENTRE);
    }
  }

  /** Draws the record to beat at the right of a line, and returns the width that it takes. */
  static double best(DrawContext context, Box line) {
    Card.Figure best = context.frame().best().orElse(null);
    if (best == null) {
      return 0;
    }
    String label = line.width() < 480 ? "★" : "★ " + best.label();
    double width = TextStyle.LABEL.width(label) + TextStyle.HEADING.width(best.text());
    width = Math.min(line.width() / 3, width + 2 * Spacing.MEDIUM + Spacing.SMALL);
    Box box = new Box(line.right() - width, line.centre().y() - HEIGHT / 2, width, HEIGHT);
    context.fill(box, HEIGHT / 2, Colour.SURFACE);
    context.edge(box, HEIGHT / 2, 1.5, best.colour());
    Box inside = Spacing.narrowed(box, Spacing.MEDIUM);
    CardView.pair(context, label, best.text(), TextStyle.HEADING, best.colour(), inside);
    return width + Spacing.MEDIUM;
  }
}
