package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text.Align;
import cabinet.awt.paint.Face;
import cabinet.awt.paint.Figure;
import cabinet.awt.paint.Mapping;
import cabinet.awt.paint.Mark;
import cabinet.awt.paint.Placed;
import cabinet.awt.paint.Words;
import java.awt.Rectangle;
import java.util.List;

/** Collects the marks and hotspots of one frame, in units of its own and within a clip. */
final class Sheet {
  private static final double LEAST_SHRINK = 0.8;
  private static final double LARGEST_TEXT = 4096;

  private final Frame frame;
  private final Layout layout;
  private final Mapping at;
  private final Rectangle clip;

  Sheet(Frame frame, Layout layout, Mapping at, Rectangle clip) {
    this.frame = frame;
    this.layout = layout;
    this.at = at;
    this.clip = clip;
  }

  /** Returns a sheet with other units and a clip within this one's, that adds to the same frame. */
  Sheet inner(Mapping units, Rectangle within) {
    return new Sheet(frame, layout, units, clip.intersection(within));
  }

  /** Returns a sheet with its origin at a point, on which everything is larger by a factor. */
  Sheet scaled(double x, double y, double factor) {
    return inner(new Mapping(at.x(x), at.y(y), at.across() * factor, at.down() * factor), clip);
  }

  /** Returns a sheet that keeps nothing, to learn how much room a drawing takes. */
  Sheet scrap() {
    return inner(at, new Rectangle());
  }

  Frame frame() {
    return frame;
  }

  Mapping at() {
    return at;
  }

  Rectangle clip() {
    return clip;
  }

  boolean isFocused(String action) {
    return action.equals(frame.focus().action());
  }

  boolean isHovered(String action) {
    return action.equals(frame.hover().action());
  }

  /** Returns whether the theme has dark text on light grounds. */
  boolean isLight() {
    return isBright(Colour.BACKGROUND);
  }

  /** Returns whether black is easier than white to read on a colour. */
  boolean isBright(Colour colour) {
    int argb = frame.theme().argb(colour);
    double luminance =
        0.2126 * linear(argb >> 16) + 0.7152 * linear(argb >> 8) + 0.0722 * linear(argb);
    return luminance > 0.179;
  }

  private static double linear(int channel) {
    return Math.pow(((channel & 0xFF) / 255.0 + 0.055) / 1.055, 2.4);
  }

  void add(Mark mark) {
    if (!clip.isEmpty()) {
      Rectangle area = mark.bounds().intersection(clip);
      if (!area.isEmpty()) {
        layout.marks().add(new Placed(mark, area));
      }
    }
  }

  void add(Shape shape) {
    add(Figure.of(shape, at, frame.theme()));
  }

  void fill(Box box, double radius, Colour colour) {
    add(Shape.rect(box, colour).rounded(radius));
  }

  /** Draws a line of a width just inside the edge of a box. */
  void edge(Box box, double radius, double width, Colour colour) {
    double crisp = Math.max(1, Math.round(width * at.across())) / at.across();
    add(Shape.rect(box.inset(crisp / 2), colour).rounded(radius - crisp / 2).outline(crisp));
  }

  /** Draws the raised ground of a card or a dialog. */
  void plate(Box box, double radius) {
    fill(box, radius, Colour.SURFACE);
    edge(box, radius, 1, Colour.LINE.alpha(0.6));
  }

  /** Draws the ring that shows what the keyboard is on, around a box. */
  void ring(Box box, double radius) {
    edge(box.inset(-3), radius + 3, 1.5, Colour.TEXT);
  }

  /** Writes a line in the middle of a box's height. If too wide it shrinks, and then is cut. */
  void text(String text, Box box, Type type, Colour colour, Align align) {
    if (clip.isEmpty() || text.isEmpty()) {
      return;
    }
    Type fitted = type.fitted(text, box.width(), LEAST_SHRINK);
    String shown = fitted.shortened(text, box.width());
    double spare = box.width() - fitted.width(shown);
    double x = box.x() + (align == Align.LEFT ? 0 : align == Align.RIGHT ? spare : spare / 2);
    double baseline = box.centre().y() + fitted.size() * Face.CAPITAL / 2;
    double size = at.length(fitted.size());
    if (size >= 1 && size <= LARGEST_TEXT) {
      int left = (int) Math.round(at.x(x));
      int line = (int) Math.round(at.y(baseline));
      add(new Words(shown, fitted.face(), size, left, line, frame.theme().ink(colour)));
    }
  }

  /** Writes lines down from the top of a box, and returns their height. */
  double lines(List<String> lines, Box box, Type type, Colour colour, Align align) {
    for (int i = 0; i < lines.size(); i++) {
      Box line = Space.strip(box, i * type.lineHeight(), type.lineHeight());
      text(lines.get(i), line, type, colour, align);
    }
    return lines.size() * type.lineHeight();
  }

  /** Makes a click in a box send an action, unless that is empty. */
  void hotspot(Box box, String action) {
    if (!clip.isEmpty() && !action.isEmpty()) {
      layout.hotspot(at.snap(box).intersection(clip), action);
    }
  }

  /** Keeps the pointer from whatever was drawn in a box before. */
  void cover(Box box) {
    layout.hotspot(at.snap(box), null);
  }

  /** Dims and covers a box. */
  void veil(Box box, double radius) {
    fill(box, radius, Colour.BACKGROUND.darker(isLight() ? 0.06 : 0.35).alpha(0.7));
    cover(box);
  }
}
