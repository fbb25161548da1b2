package cabinet.awt.look;

import cabinet.api.render.Hint;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text.Align;
import java.util.ArrayList;
import java.util.List;

/** Draws the key hints, and the message above them. */
final class Footer {
  static final double HINTS_HEIGHT = 24;

  /**
   * This height is reserved even with no message, so that the stage does not move when one appears.
   */
  static final double MESSAGE_HEIGHT = 40;

  private static final int KEPT_HINTS = 2;
  private static final int MOST_LINES = 8;
  private static final String ARROWS = "←↑→↓";

  private Footer() {}

  /** Draws the hints in a strip, on a backing of their own if that lies over the stage. */
  static void hints(DrawContext context, Box box, boolean overStage) {
    List<Hint> hints = new ArrayList<>(context.frame().hints());
    // Shrink the hints by up to 12% before dropping one.
    while (width(hints) * 0.88 > box.width() && hints.size() > KEPT_HINTS) {
      hints.remove(hints.size() - KEPT_HINTS - 1);
    }
    double width = width(hints);
    double scale = width > box.width() ? box.width() / width : 1;
    DrawContext line = context.scaled(box.centre().x(), box.centre().y(), scale);
    double x = -width / 2;
    if (overStage && !hints.isEmpty()) {
      Box backing = new Box(x, -box.height() / 2, width, box.height()).inset(-Spacing.SMALL);
      line.fill(backing, Spacing.MEDIUM, Colour.BACKGROUND.alpha(0.88));
      line.blockPointer(backing);
    }
    for (Hint hint : hints) {
      hint(line, hint, new Box(x, -box.height() / 2, width(hint), box.height()));
      x += width(hint) + Spacing.LARGE;
    }
  }

  private static void hint(DrawContext context, Hint hint, Box box) {
    boolean hovered = !hint.action().isEmpty() && context.isHovered(hint.action());
    Box rest = box;
    for (String key : caps(hint)) {
      Box cap = Spacing.left(rest, capWidth(key));
      ButtonView.cap(context, cap, 6, hovered);
      context.text(key, cap.moved(0, -1), TextStyle.LABEL, Colour.TEXT, Align.CENTRE);
      rest = Spacing.after(rest, cap.width() + 2);
    }
    Colour ink = hovered ? Colour.TEXT : Colour.MUTED;
    context.text(hint.label(), rest.moved(0, -1), TextStyle.SMALL, ink, Align.RIGHT);
    context.hotspot(box.inset(-Spacing.TIGHT), hint.action());
  }

  /** Splits a hint's keys into key caps. In a run of arrows, each gets a cap of its own. */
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
    return Math.max(HINTS_HEIGHT - 2, TextStyle.LABEL.width(key) + Spacing.MEDIUM);
  }

  private static double width(Hint hint) {
    double width = Spacing.TIGHT + TextStyle.SMALL.width(hint.label());
    for (String key : caps(hint)) {
      width += capWidth(key) + 2;
    }
    return width;
  }

  private static double width(List<Hint> hints) {
    double width = -Spacing.LARGE;
    for (Hint hint : hints) {
      width += width(hint) + Spacing.LARGE;
    }
    return width;
  }

  /** Writes the message in its strip. A long one grows upwards, over the stage. */
  static void message(DrawContext context, Box strip) {
    TextStyle type = TextStyle.BODY;
    double room = strip.width() - 2 * Spacing.LARGE;
    List<String> lines = type.wrap(context.frame().message(), room, MOST_LINES);
    if (lines.isEmpty()) {
      return;
    }
    double width = 0;
    for (String line : lines) {
      width = Math.max(width, type.width(line) + 2 * Spacing.LARGE);
    }
    double height = lines.size() * type.lineHeight() + Spacing.SMALL;
    double bottom = strip.centre().y() + (type.lineHeight() + Spacing.SMALL) / 2;
    Box box = new Box(strip.centre().x() - width / 2, bottom - height, width, height);
    context.cardBackground(box, Spacing.LARGE);
    context.lines(lines, box.moved(0, Spacing.TIGHT), type, Colour.TEXT, Align.CENTRE);
  }
}
