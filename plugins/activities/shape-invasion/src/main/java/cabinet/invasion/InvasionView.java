package cabinet.invasion;

import cabinet.api.Outcome;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** The scene: five lanes, with the stars above them and the player's shapes at their feet. */
final class InvasionView {
  private static final double LANE = 5;
  private static final double SIDE = 4;
  private static final Box STAGE = new Box(0, 0, LANE * Defence.PLACES + 1, 20);
  private static final double SKY_TOP = 2;
  private static final double ROW_TOP = 15;

  /** A selected shape is lifted off its pad. It has no outline, which is how the focus looks. */
  private static final double LIFT = 1;

  private static final int SWAP_MILLIS = 140;

  /** The share of a wave's time after which its meter turns to a warning. */
  private static final double LATE = 0.75;

  private static final Box PLATE = new Box(0.2, 0.4, LANE - 0.4, SIDE + 1.5);
  private static final Sprite PAD = pad(Colour.LINE.alpha(0.36));
  private static final Sprite PEDESTAL = pedestal();

  private InvasionView() {}

  static void draw(Canvas canvas, Defence defence, double progress, int waveMillis) {
    canvas.stage(STAGE.width(), STAGE.height());
    canvas.status("Wave " + defence.wave());
    double fallen = SKY_TOP + progress * (ROW_TOP - SIDE - SKY_TOP);
    for (int place = 1; place <= Defence.PLACES; place++) {
      drawPad(canvas, defence, place);
      drawInvader(canvas, defence.falling().get(place - 1), shapeBox(place, fallen));
      canvas.add(
          (place <= defence.stars() ? Sprites.STAR_WON : Sprites.STAR_TO_WIN).at(star(place)));
    }
    for (int place = 1; place <= Defence.PLACES; place++) {
      Figure figure = defence.bottom().get(place - 1);
      boolean selected = Objects.equals(defence.selected(), place);
      Box box = shapeBox(place, selected ? ROW_TOP - LIFT : ROW_TOP);
      canvas.add(Sprites.flat(figure).at(box).named(figure + " body", SWAP_MILLIS));
      canvas.add(Sprites.gloss(figure).at(box).named(figure + " gloss", SWAP_MILLIS));
    }
    drawPanel(canvas, defence, progress, waveMillis);
    if (defence.outcome() == Outcome.WON) {
      canvas.banner("YOU WIN!", "Five stars in " + defence.wave() + " waves", Colour.GOOD);
    } else if (defence.outcome() == Outcome.LOST) {
      canvas.banner("YOU LOSE!", "They landed, and you had no star to lose", Colour.BAD);
    }
    describe(canvas, defence);
  }

  static Effect starPop(int number, Colour colour) {
    return Effect.pop(star(number), colour);
  }

  static Effect rowFlash(Colour colour) {
    return Effect.flash(new Box(0, ROW_TOP - 1, STAGE.width(), SIDE + 2), colour);
  }

  static String starsInWords(Defence defence) {
    return defence.stars() + " of " + Defence.STARS_TO_WIN + " stars.";
  }

  private static void drawInvader(Canvas canvas, Figure figure, Box box) {
    Colour hue = Sprites.hue(figure);
    Shape trail = Shape.rect(0, 0, 1, 1, hue.alpha(0)).fadingTo(hue.alpha(0.2));
    canvas.add(Sprites.decoration(trail).at(new Box(box.x() + 1, box.y() - 3, SIDE - 2, 5.5)));
    canvas.add(Sprites.flat(figure).at(box));
    canvas.add(Sprites.gloss(figure).at(box));
  }

  /** The place under a bottom shape shows its key, and whether it is selected or already right. */
  private static void drawPad(Canvas canvas, Defence defence, int place) {
    Figure figure = defence.bottom().get(place - 1);
    boolean selected = Objects.equals(defence.selected(), place);
    boolean right = figure == defence.falling().get(place - 1);
    Box shape = shapeBox(place, ROW_TOP);
    Box pad = new Box(shape.x() - 0.5, ROW_TOP - 1, LANE, SIDE + 2);
    canvas.add(PAD.at(pad));
    if (selected) {
      canvas.add(PEDESTAL.at(new Box(pad.x(), pad.bottom() - 2, LANE, 2)));
      Box caption = new Box(shape.x(), shape.bottom() - 0.4, SIDE, 1.05);
      canvas.add(Text.of("PICKED", caption, Colour.BACKGROUND).bold());
    } else {
      Box caption = new Box(shape.x(), shape.bottom(), SIDE, 0.85);
      canvas.add(
          Text.of(place + (right ? " OK" : ""), caption, right ? Colour.GOOD : Colour.MUTED)
              .bold());
    }
    Box plate = PLATE.moved(pad.x(), pad.y());
    canvas.add(Target.of(plate, figure.toString(), "select " + place));
  }

  private static void drawPanel(Canvas canvas, Defence defence, double progress, int waveMillis) {
    long tenths = (long) Math.ceil((1 - progress) * waveMillis / 100);
    canvas.figure("Stars", defence.stars() + " of " + Defence.STARS_TO_WIN, Colour.YELLOW);
    canvas.meter(
        "Landing in",
        1 - progress,
        tenths / 10 + "." + tenths % 10 + " s",
        progress < LATE ? Colour.ACCENT : Colour.BAD);
    canvas.figure("Missed", defence.missed());
  }

  private static void describe(Canvas canvas, Defence defence) {
    canvas.describe("Falling: " + numbered(defence.falling()));
    canvas.describe("Bottom:  " + numbered(defence.bottom()));
    if (defence.selected() != null) {
      canvas.describe("Selected: " + defence.selected());
    }
  }

  private static String numbered(List<Figure> figures) {
    StringJoiner words = new StringJoiner(", ");
    for (int place = 1; place <= figures.size(); place++) {
      words.add(place + " " + figures.get(place - 1));
    }
    return words.toString();
  }

  private static Box shapeBox(int place, double top) {
    return new Box(1 + (place - 1) * LANE, top, SIDE, SIDE);
  }

  private static Box star(int number) {
    return new Box(0.75 + (number - 1) * 1.5, 0.2, 1.4, 1.4);
  }

  private static Sprite pedestal() {
    Shape slab = Shape.rect(0.2, 0.35, LANE - 0.4, 1.55, Colour.TEXT).rounded(0.5);
    return Sprite.of(LANE, 2, List.of(slab))
        .or(Glyphs.of(Colour.TEXT, " ").on(Colour.TEXT).plain("=").repeated());
  }

  private static Sprite pad(Colour colour) {
    return Sprite.of(LANE, SIDE + 2, List.of(Shape.rect(PLATE, colour).rounded(0.6)))
        .or(Glyphs.of(colour, " ").on(Colour.LINE.alpha(0.25)).repeated());
  }
}
