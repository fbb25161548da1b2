package cabinet.awt.look;

import cabinet.api.render.Hint;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.ArrayList;
import java.util.List;

/** The key hints, and the message above them. */
final class Footer {
  static final double HINTS_HEIGHT = 24;

  /** Always kept free, so that the stage does not jump when a message comes. */
  static final double MESSAGE_HEIGHT = 40;

  private static final int KEPT_HINTS = 2;
  private static final int MOST_LINES = 8;
  private static final String ARROWS = "←↑→↓";

  private Footer() {}

  static void hints(Sheet sheet, Box box) {
    List<Hint> hints = new ArrayList<>(sheet.frame().hints());
    // A little smaller is better than one hint fewer.
    while (width(hints) * 0.88 > box.width() && hints.size() > KEPT_HINTS) {
      hints.remove(hints.size() - KEPT_HINTS - 1);
    }
    double width = width(hints);
    double scale = width > box.width() ? box.width() / width : 1;
    Sheet line = sheet.scaled(box.centre().x(), box.centre().y(), scale);
    double x = -width / 2;
    for (Hint hint : hints) {
      hint(line, hint, new Box(x, -box.height() / 2, width(hint), box.height()));
      x += width(hint) + Space.LARGE;
    }
  }

  private static void hint(Sheet sheet, Hint hint, Box box) {
    boolean hovered = !hint.action().isEmpty() && sheet.isHovered(hint.action());
    Box rest = box;
    for (String key : caps(hint)) {
      Box cap = Space.left(rest, capWidth(key));
      Buttons.cap(sheet, cap, 6, hovered);
      sheet.text(key, cap.moved(0, -1), Type.LABEL, Colour.TEXT, Align.CENTRE);
      rest = Space.after(rest, cap.width() + 2);
    }
    Colour ink = hovered ? Colour.TEXT : Colour.MUTED;
    sheet.text(hint.label(), rest.moved(0, -1), Type.SMALL, ink, Align.RIGHT);
    sheet.hotspot(box.inset(-Space.TIGHT), hint.action());
  }

  /** Each arrow is a key of its own. */
  private static List<String> caps(Hint hint) {
    List<String> arrows = new ArrayList<>();
    for (int i = 0; i < hint.keys().length(); i++) {
      if (ARROWS.indexOf(hint.keys().charAt(i)) < 0) {
        return List.of(hint.keys());
      }
      arrows.add(hint.keys().substring(i, i + 1));
    }
    return arrows;
  }

  private static double capWidth(String key) {
    return Math.max(HINTS_HEIGHT - 2, Type.LABEL.width(key) + Space.MEDIUM);
  }

  private static double width(Hint hint) {
    double width = Space.TIGHT + Type.SMALL.width(hint.label());
    for (String key : caps(hint)) {
      width += capWidth(key) + 2;
    }
    return width;
  }

  private static double width(List<Hint> hints) {
    double width = -Space.LARGE;
    for (Hint hint : hints) {
      width += width(hint) + Space.LARGE;
    }
    return width;
  }

  /** Writes the message in its strip. A long one grows upwards, over the stage. */
  static void message(Sheet sheet, Box strip) {
    Type type = Type.BODY;
    double room = strip.width() - 2 * Space.LARGE;
    List<String> lines = type.wrap(sheet.frame().message(), room, MOST_LINES);
    if (lines.isEmpty()) {
      return;
    }
    double width = 0;
    for (String line : lines) {
      width = Math.max(width, type.width(line) + 2 * Space.LARGE);
    }
    double height = lines.size() * type.lineHeight() + Space.SMALL;
    double bottom = strip.centre().y() + (type.lineHeight() + Space.SMALL) / 2;
    Box box = new Box(strip.centre().x() - width / 2, bottom - height, width, height);
    sheet.plate(box, Space.LARGE);
    sheet.lines(lines, box.moved(0, Space.TIGHT), type, Colour.TEXT, Align.CENTRE);
  }
}
