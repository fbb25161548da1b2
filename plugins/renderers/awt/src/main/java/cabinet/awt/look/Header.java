package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;

/** The top line: emblem, title, status and corner. */
final class Header {
  static final double HEIGHT = 28;

  private Header() {}

  static void draw(Sheet sheet, Box box) {
    Frame frame = sheet.frame();
    String status = frame.scene().status();
    double corner = Math.min(Type.SMALL.width(frame.corner()), box.width() / 3);
    sheet.text(
        frame.corner(),
        Space.after(box, box.width() - corner),
        Type.SMALL,
        Colour.MUTED,
        Align.RIGHT);

    Emblem.draw(sheet, Space.left(box, HEIGHT).inset(1));
    Box room =
        Space.after(Space.left(box, box.width() - corner - Space.LARGE), HEIGHT + Space.MEDIUM);
    double pill = status.isEmpty() ? 0 : Type.STRONG.width(status) + 2 * Space.MEDIUM;
    double title =
        Math.min(
            Type.TITLE.width(frame.title()),
            Math.max(room.width() / 2, room.width() - pill - Space.LARGE));
    sheet.text(frame.title(), Space.left(room, title), Type.TITLE, Colour.TEXT, Align.LEFT);
    if (!status.isEmpty()) {
      Box rest = Space.after(room, title + Space.LARGE);
      Box ground = Space.left(rest, Math.min(pill, rest.width()));
      sheet.fill(ground, HEIGHT, Colour.SURFACE);
      sheet.text(
          status, Space.narrowed(ground, Space.MEDIUM), Type.STRONG, Colour.ACCENT, Align.CENTRE);
    }
  }
}
