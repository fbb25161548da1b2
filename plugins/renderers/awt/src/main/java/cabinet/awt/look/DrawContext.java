package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text.Align;
import cabinet.awt.paint.ClippedMark;
import cabinet.awt.paint.Mark;
import cabinet.awt.paint.PixelTransform;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.ShapeMark;
import cabinet.awt.paint.TextMark;
import cabinet.awt.paint.Typeface;
import java.util.List;

/**
 * What the views draw with: it adds marks and clickable areas to a frame's display list, applying a
 * coordinate transform and a clip.
 */
final class DrawContext {
  private static final double LEAST_SHRINK = 0.8;
  private static final double LARGEST_TEXT = 4096;

  private final Frame frame;
  private final DisplayList displayList;
  private final PixelTransform transform;
  private final Rectangle clip;

  DrawContext(Frame frame, DisplayList displayList, PixelTransform transform, Rectangle clip) {
    this.frame = frame;
    this.displayList = displayList;
    this.transform = transform;
    this.clip = clip;
  }

  /** Returns a context for the same display list, with another transform and a narrower clip. */
  DrawContext inner(PixelTransform units, Rectangle within) {
    return new DrawContext(frame, displayList, units, clip.intersection(within));
  }

  /** Returns a context that has its origin at a point, and is scaled by a factor. */
  DrawContext scaled(double x, double y, double factor) {
    return inner(
        new PixelTransform(
            transform.x(x), transform.y(y), transform.across() * factor, transform.down() * factor),
        clip);
  }

  /** Returns a context with an empty clip, for measuring a drawing without adding it. */
  DrawContext measuring() {
    return inner(transform, new Rectangle(0, 0));
  }

  Frame frame() {
    return frame;
  }

  PixelTransform transform() {
    return transform;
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

  /** Returns whether the theme has dark text on a light background. */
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
        displayList.marks().add(new ClippedMark(mark, area));
      }
    }
  }

  void add(Shape shape) {
    add(ShapeMark.of(shape, transform, frame.theme()));
  }

  void fill(Box box, double radius, Colour colour) {
    add(Shape.rect(box, colour).rounded(radius));
  }

  /** Draws a line of a width just inside the edge of a box. */
  void edge(Box box, double radius, double width, Colour colour) {
    double crisp = Math.max(1, Math.round(width * transform.across())) / transform.across();
    add(Shape.rect(box.inset(crisp / 2), colour).rounded(radius - crisp / 2).outline(crisp));
  }

  /** Draws the background and border of a card or a dialog. */
  void cardBackground(Box box, double radius) {
    fill(box, radius, Colour.SURFACE);
    edge(box, radius, 1, Colour.LINE.alpha(0.6));
  }

  /** Draws the keyboard focus ring around a box. */
  void focusRing(Box box, double radius) {
    edge(box.inset(-3), radius + 3, 1.5, Colour.TEXT);
  }

  /**
   * Draws a line of text, centred vertically in a box. Text that is too wide is first shrunk and
   * then truncated.
   */
  void text(String text, Box box, TextStyle type, Colour colour, Align align) {
    if (clip.isEmpty() || text.isEmpty()) {
      return;
    }
    TextStyle fitted = type.fitted(text, box.width(), LEAST_SHRINK);
    String shown = fitted.shortened(text, box.width());
    double spare = box.width() - fitted.width(shown);
    double x = box.x() + (align == Align.LEFT ? 0 : align == Align.RIGHT ? spare : spare / 2);
    double baseline = box.centre().y() + fitted.size() * Typeface.CAPITAL / 2;
    double size = transform.length(fitted.size());
    if (size >= 1 && size <= LARGEST_TEXT) {
      int left = (int) Math.round(transform.x(x));
      int line = (int) Math.round(transform.y(baseline));
      add(new TextMark(shown, fitted.face(), size, left, line, frame.theme().ink(colour)));
    }
  }

  /** Writes lines down from the top of a box, and returns their height. */
  double lines(List<String> lines, Box box, TextStyle type, Colour colour, Align align) {
    for (int i = 0; i < lines.size(); i++) {
      Box line = Spacing.strip(box, i * type.lineHeight(), type.lineHeight());
      text(lines.get(i), line, type, colour, align);
    }
    return lines.size() * type.lineHeight();
  }

  /** Draws a scroll bar that shows which part of a list is in view, unless all of it is. */
  void scrollbar(Box track, int first, int shown, int total) {
    if (shown < total) {
      double thumb = Math.max(Spacing.WIDE, track.height() * shown / total);
      double top = (track.height() - thumb) * first / (total - shown);
      fill(track, Spacing.TIGHT, Colour.LINE.alpha(0.4));
      fill(Spacing.strip(track, top, thumb), Spacing.TIGHT, Colour.MUTED);
    }
  }

  /** Tells hit testing where the stage is. */
  void stage(Camera camera) {
    displayList.stage(camera);
  }

  /** Makes a click in a box send an action, unless that is empty. */
  void hotspot(Box box, String action) {
    if (!clip.isEmpty() && !action.isEmpty()) {
      displayList.hotspot(transform.snap(box).intersection(clip), action);
    }
  }

  /** Makes a press in a box start seeking along a track. */
  void seekTrack(Box box, Box track, String action) {
    displayList.seekTrack(transform.snap(box), new SeekTrack(transform.snap(track), action));
  }

  /** Stops pointer events in a box from reaching anything drawn there earlier. */
  void blockPointer(Box box) {
    displayList.hotspot(transform.snap(box), null);
  }

  /** Dims a box, and blocks pointer events to what is under it. */
  void dimAndBlock(Box box, double radius) {
    fill(box, radius, Colour.BACKGROUND.darker(isLight() ? 0.06 : 0.35).alpha(0.7));
    blockPointer(box);
  }
}
