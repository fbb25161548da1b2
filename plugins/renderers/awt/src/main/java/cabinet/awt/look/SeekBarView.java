package cabinet.awt.look;

import cabinet.api.render.Frame.SeekBar;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text.Align;

/** Draws a replay's time line: a track with a knob, and its label at the right. */
final class SeekBarView {
  static final double HEIGHT = 36;

  private static final double TRACK_HEIGHT = 6;
  private static final double KNOB = 16;
  private static final double HALO = 26;

  private SeekBarView() {}

  static void draw(DrawContext context, SeekBar bar, Box box) {
    context.cardBackground(box, HEIGHT / 2);
    context.blockPointer(box);
    Box inner = Spacing.narrowed(box, Spacing.WIDE);
    double labelWidth = Math.min(labelWidth(bar.label()), inner.width() / 2);
    Box label = Spacing.after(inner, inner.width() - labelWidth);
    context.text(bar.label(), label, TextStyle.STRONG, Colour.TEXT, Align.RIGHT);

    double length = inner.width() - (labelWidth == 0 ? 0 : labelWidth + Spacing.WIDE);
    Box track = new Box(inner.x(), box.centre().y() - TRACK_HEIGHT / 2, length, TRACK_HEIGHT);
    double played = length * bar.position();
    context.fill(track, TRACK_HEIGHT, Colour.LINE);
    context.fill(Spacing.left(track, played), TRACK_HEIGHT, Colour.ACCENT);
    Point knob = new Point(track.x() + played, box.centre().y());
    context.add(Shape.oval(Box.around(knob, HALO, HALO), Colour.ACCENT.alpha(0.25)));
    context.add(Shape.oval(Box.around(knob, KNOB, KNOB), Colour.TEXT));

    Box clickable = Spacing.left(box, track.right() + HALO / 2 - box.x());
    context.seekTrack(clickable, track, bar.action());
  }

  /**
   * Digits differ in width, so each is measured as a zero. Otherwise the track would change length
   * as the time runs.
   */
  private static double labelWidth(String label) {
    char[] zeroed = label.toCharArray();
    for (int i = 0; i < zeroed.length; i++) {
      zeroed[i] = Character.isDigit(zeroed[i]) ? '0' : zeroed[i];
    }
    return TextStyle.STRONG.width(new String(zeroed));
  }
}
