package cabinet.sokoban.view;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The walls, the floor, and what is painted on it. */
final class Building {
  static final Colour BRICK = Colour.rgb(0xA4564B);
  private static final Colour MORTAR = Colour.rgb(0x5B3138);
  private static final int COURSES = 4;
  private static final int PATTERNS = 4;
  private static final double JOINT = 0.035;

  private static final List<Sprite> WALLS = walls();
  private static final List<Sprite> FLOORS =
      List.of(paved(0.5, false), paved(0.5, true), paved(0.62, false), paved(0.62, true));

  static final Sprite GOAL = goal(Colour.GOOD, 0.1, "<>", "╭╮╰╯─│", "..");
  static final Sprite GOAL_IN_REACH = goal(Colour.ACCENT, 0.26, "«»", "┏┓┗┛━┃", "::");

  static final Sprite IN_REACH =
      Sprite.of(Shape.oval(0.38, 0.38, 0.24, 0.24, Colour.ACCENT))
          .or(Glyphs.of(Colour.ACCENT, "• ").plain("o "))
          .or(Glyphs.of(Colour.ACCENT, " ▗▖ ", " ▝▘ ").plain(" oo ", " oo "))
          .or(Glyphs.of(Colour.ACCENT, "      ", "  ██  ", "      ").plain("", "  oo  ", ""));

  static final Sprite TRAP_IN_REACH =
      Sprite.of(
              Shape.line(0.42, 0.42, 0.58, 0.58, 0.05, Colour.BAD.alpha(0.7)),
              Shape.line(0.58, 0.42, 0.42, 0.58, 0.05, Colour.BAD.alpha(0.7)))
          .or(Glyphs.of(Colour.BAD, "× ").plain("x "));

  private Building() {}

  /** A wall that is lit where it has no wall above, and shaded where it has none below. */
  static Sprite wall(boolean lit, boolean shaded, int pattern) {
    return WALLS.get(4 * (pattern % PATTERNS) + (lit ? 2 : 0) + (shaded ? 1 : 0));
  }

  static Sprite floor(boolean even, boolean underWall) {
    return FLOORS.get((even ? 2 : 0) + (underWall ? 1 : 0));
  }

  private static List<Sprite> walls() {
    List<Sprite> walls = new ArrayList<>();
    for (int i = 0; i < 4 * PATTERNS; i++) {
      walls.add(bricks((i & 2) != 0, (i & 1) != 0, i / 4));
    }
    return List.copyOf(walls);
  }

  private static Sprite bricks(boolean lit, boolean shaded, int pattern) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.rect(0, 0, 1, 1, MORTAR));
    double height = 1.0 / COURSES;
    for (int course = 0; course < COURSES; course++) {
      for (int brick = 0; brick < 2 + course % 2; brick++) {
        double start = 0.5 * brick - 0.25 * (course % 2);
        double from = Math.max(0, start + JOINT / 2);
        double to = Math.min(1, start + 0.5 - JOINT / 2);
        // A brick that runs into the next tile has the plain colour, so that its halves match.
        boolean whole = from > 0 && to < 1;
        double tint = whole ? ((pattern * 3 + course * 5 + brick * 7) % 5 - 2) * 0.04 : 0;
        Colour colour = BRICK.lighter(tint);
        Shape shape =
            Shape.rect(
                from, course * height + JOINT / 2, to - from, height - JOINT, colour.lighter(0.05));
        shapes.add(shape.fadingTo(colour.darker(0.04)));
      }
    }
    if (lit) {
      shapes.add(Shape.rect(0, 0, 1, 0.05, BRICK.lighter(0.35)));
    }
    if (shaded) {
      shapes.add(Shape.rect(0, 1 - height, 1, height, Colour.BLACK.alpha(0.32)));
    }
    return Sprite.of(1, 1, shapes)
        .or(Glyphs.of(MORTAR, "┴┬").on(BRICK).plain("##").repeated())
        .or(Glyphs.of(MORTAR, "─┬─┴", "─┴─┬").on(BRICK).plain("####", "####").repeated())
        .or(
            Glyphs.of(MORTAR, "┴──┬──", "┬──┴──", "┴──┬──")
                .on(BRICK)
                .plain("######", "######", "######")
                .repeated());
  }

  private static Sprite paved(double strength, boolean underWall) {
    Colour stone = Colour.LINE.alpha(strength);
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.rect(0, 0, 1, 1, stone));
    if (underWall) {
      shapes.add(
          Shape.rect(0, 0, 1, 0.22, Colour.BLACK.alpha(0.3)).fadingTo(Colour.BLACK.alpha(0)));
    }
    return Sprite.of(1, 1, shapes).or(Glyphs.of(stone, "  ").on(stone));
  }

  /** Its glyph forms are a pair of characters, and a frame drawn with six: corners, then lines. */
  private static Sprite goal(Colour colour, double glow, String pair, String frame, String plain) {
    String row = " " + plain + " ";
    String line = frame.substring(4, 5);
    String side = frame.substring(5);
    IntFunction<String> top = n -> frame.charAt(0) + line.repeat(n) + frame.charAt(1);
    IntFunction<String> base = n -> frame.charAt(2) + line.repeat(n) + frame.charAt(3);
    return Sprite.of(
            Shape.rect(0.2, 0.2, 0.6, 0.6, colour.alpha(glow)).rounded(0.14),
            Shape.rect(0.2, 0.2, 0.6, 0.6, colour).rounded(0.14).outline(0.05),
            Shape.regular(4, new Box(0.38, 0.38, 0.24, 0.24), colour))
        .or(Glyphs.of(colour, pair).plain(plain))
        .or(Glyphs.of(colour, top.apply(2), base.apply(2)).plain(row, row))
        .or(
            Glyphs.of(colour, top.apply(4), side + " " + pair + " " + side, base.apply(4))
                .plain("", " " + row + " ", ""));
  }
}
