package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;

/** Draws the top line of the window: the logo, the title, the status and the corner text. */
final class Header {
  static final double HEIGHT = 28;

  private Header() {}

  static void draw(DrawContext context, Box box) {
    Frame frame = context.frame();
    String status = frame.scene().status();
    double corner = Math.min(TextStyle.SMALL.width(frame.corner()), box.width() / 3);
    context.text(
        frame.corner(),
        Spacing.after(box, box.width() - corner),
        TextStyle.SMALL,
        Colour.MUTED,
        Align.RIGHT);

    Logo.draw(context, Spacing.left(box, HEIGHT).inset(1));
    Box room =
        Spacing.after(
            Spacing.left(box, box.width() - corner - Spacing.LARGE), HEIGHT + Spacing.MEDIUM);
    double pill = status.isEmpty() ? 0 : TextStyle.STRONG.width(status) + 2 * Spacing.MEDIUM;
    double title =
        Math.min(
            TextStyle.TITLE.width(frame.title()),
            Math.max(room.width() / 2, room.width() - pill - Spacing.LARGE));
    context.text(
        frame.title(), Spacing.left(room, title), TextStyle.TITLE, Colour.TEXT, Align.LEFT);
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
}
