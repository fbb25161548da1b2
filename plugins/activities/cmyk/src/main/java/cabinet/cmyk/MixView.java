package cabinet.cmyk;

import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The scene: a swatch over a slider for each ink. It has no description, so that the line renderer
 * prints the course's transcript and nothing else.
 */
final class MixView {
  private static final Box SWATCH = new Box(0.5, 1, 18, 6);
  private static final double FIRST_ROW = 8;
  private static final double TRACK_LEFT = 5;
  private static final double TRACK_WIDTH = 10.5;

  private MixView() {}

  static void draw(Canvas canvas, Mix mix) {
    Rgb rgb = mix.colour();
    Optional<Ink> asked = mix.missing();
    canvas.stage(19, 16);
    drawSwatch(canvas, rgb, asked.isEmpty());
    for (Ink ink : Ink.ALL) {
      drawSlider(canvas, ink, mix, asked.equals(Optional.of(ink)));
    }
    canvas.figure("Hex", rgb.hex(), Colour.ACCENT);
    channel(canvas, "Red", rgb.red(), Colour.RED);
    channel(canvas, "Green", rgb.green(), Colour.GREEN);
    channel(canvas, "Blue", rgb.blue(), Colour.BLUE);
    asked.ifPresent(ink -> canvas.prompt(ink.question()));
  }

  private static void drawSwatch(Canvas canvas, Rgb rgb, boolean complete) {
    Colour colour = Colour.rgb(rgb.red(), rgb.green(), rgb.blue());
    Colour writing = rgb.isLight() ? Colour.BLACK : Colour.WHITE;
    Box face = new Box(0.05, 0.05, SWATCH.width() - 0.1, SWATCH.height() - 0.1);
    // The rim keeps a swatch apart from a stage of the same colour.
    List<Shape> shapes =
        List.of(
            Shape.rect(face, colour).rounded(0.7),
            Shape.rect(face, Colour.LINE).rounded(0.7).outline(0.06));
    canvas.add(
        Sprite.of(SWATCH.width(), SWATCH.height(), shapes)
            .or(Glyphs.of(writing, " ").on(colour).repeated())
            .at(SWATCH));
    String caption =
        complete ? "RGB " + rgb.red() + " " + rgb.green() + " " + rgb.blue() : "so far";
    canvas.add(Text.of(rgb.hex(), new Box(SWATCH.x(), 2.4, SWATCH.width(), 2.1), writing).bold());
    canvas.add(Text.of(caption, new Box(SWATCH.x(), 4.5, SWATCH.width(), 0.8), writing));
  }

  private static void drawSlider(Canvas canvas, Ink ink, Mix mix, boolean asked) {
    double y = FIRST_ROW + 2 * Ink.ALL.indexOf(ink);
    int amount = mix.amount(ink);
    boolean given = mix.given(ink) != null;
    Colour hue = hue(ink);
    Box track = new Box(TRACK_LEFT, y, TRACK_WIDTH, 1);
    double filled = TRACK_WIDTH * amount / Percentage.MOST;
    Text label =
        Text.of(ink.label(), new Box(0.5, y + 0.1, 4, 0.8), asked ? Colour.ACCENT : Colour.TEXT);
    canvas.add((asked ? label.bold() : label).aligned(Text.Align.LEFT));
    canvas.add(bar(track, TRACK_WIDTH, Colour.LINE));
    if (amount > 0) {
      canvas.add(bar(track, filled, hue));
    }
    canvas.add(knob(given ? hue : Colour.MUTED).at(new Box(TRACK_LEFT + filled - 0.5, y, 1, 1)));
    canvas.add(
        Text.of(
                given ? amount + "%" : "?",
                new Box(16, y + 0.1, 2.5, 0.8),
                given ? hue : Colour.MUTED)
            .aligned(Text.Align.RIGHT)
            .bold());
    String action = "ink " + ink.label().toLowerCase(Locale.ROOT) + " {}";
    canvas.add(Target.slider(track, amount, Percentage.MOST, ink.label(), action));
  }

  private static Shape bar(Box track, double length, Colour colour) {
    double y = track.centre().y();
    return Shape.line(track.x(), y, track.x() + length, y, 0.3, colour);
  }

  private static Sprite knob(Colour hue) {
    return Sprite.of(
            Shape.oval(0.04, 0.04, 0.92, 0.92, hue), Shape.oval(0.3, 0.3, 0.4, 0.4, Colour.STAGE))
        .or(Glyphs.of(hue, "  ").on(hue).plain("[]").repeated());
  }

  private static void channel(Canvas canvas, String label, int value, Colour colour) {
    canvas.meter(label, value / 255.0, Integer.toString(value), colour);
  }

  private static Colour hue(Ink ink) {
    return switch (ink) {
      case CYAN -> Colour.CYAN;
      case MAGENTA -> Colour.MAGENTA;
      case YELLOW -> Colour.YELLOW;
      case BLACK -> Colour.TEXT;
    };
  }
}
