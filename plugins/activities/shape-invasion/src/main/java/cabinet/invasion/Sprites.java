package cabinet.invasion;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The pictures of the shapes, the stars and their setting. */
final class Sprites {
  private static final Box UNIT = new Box(0, 0, 1, 1);

  /** The light theme's yellow is dark enough for text, and so too dark for a star. */
  private static final Colour GOLD = Colour.rgb(0xFFC21F);

  static final Sprite STAR_WON =
      Sprite.of(Shape.star(UNIT, GOLD.lighter(0.3)).fadingTo(GOLD))
          .or(Glyphs.of(Colour.YELLOW, "★").plain("*"))
          .or(largeStar(Colour.YELLOW).plain("  *  ", "*****", " * * "));

  static final Sprite STAR_TO_WIN =
      Sprite.of(Shape.star(UNIT.inset(0.04), Colour.LINE))
          .or(Glyphs.of(Colour.MUTED, "☆").plain("."))
          .or(largeStar(Colour.LINE).plain("", "  .  ", ""));

  private static final List<Sprite> FLAT = sprites(false);
  private static final List<Sprite> GLOSSY = sprites(true);

  private Sprites() {}

  static Colour hue(Figure figure) {
    return switch (figure) {
      case CIRCLE -> Colour.ORANGE;
      case SQUARE -> Colour.BLUE;
      case TRIANGLE -> Colour.GREEN;
      case HEART -> Colour.RED;
      case CROSS -> Colour.PURPLE;
    };
  }

  /** Returns a shape in one colour, which keeps its outline in a terminal's few half blocks. */
  static Sprite flat(Figure figure) {
    return FLAT.get(Figure.ALL.indexOf(figure));
  }

  /** Returns the shading and the face that a window lays over the flat shape. */
  static Sprite gloss(Figure figure) {
    return GLOSSY.get(Figure.ALL.indexOf(figure));
  }

  /** Returns a shape that only a window shows. */
  static Sprite decoration(Shape shape) {
    return Sprite.of(shape).or(Glyphs.NONE);
  }

  private static Glyphs largeStar(Colour colour) {
    return Glyphs.of(colour, "  ▄  ", "▀███▀", " ▀ ▀ ");
  }

  private static List<Sprite> sprites(boolean glossy) {
    List<Sprite> sprites = new ArrayList<>();
    for (Figure figure : Figure.ALL) {
      Colour hue = hue(figure);
      if (glossy) {
        List<Shape> shapes = new ArrayList<>();
        shapes.add(outline(figure, hue.lighter(0.22)).fadingTo(hue.darker(0.14)));
        shapes.addAll(eyes(figure == Figure.TRIANGLE ? 0.64 : 0.5));
        sprites.add(Sprite.of(1, 1, shapes).or(Glyphs.NONE));
      } else {
        sprites.add(figure == Figure.CROSS ? bars(hue) : Sprite.of(outline(figure, hue)));
      }
    }
    return List.copyOf(sprites);
  }

  private static Shape outline(Figure figure, Colour colour) {
    return switch (figure) {
      case CIRCLE -> Shape.oval(UNIT.inset(0.02), colour);
      case SQUARE -> Shape.rect(UNIT.inset(0.11), colour).rounded(0.08);
      case TRIANGLE -> polygon(colour, 4, 0, 8, 7.7, 0, 7.7);
      case HEART -> heart(colour);
      case CROSS ->
          polygon(
              colour, 2.8, 0, 5.2, 0, 5.2, 2.8, 8, 2.8, 8, 5.2, 5.2, 5.2, 5.2, 8, 2.8, 8, 2.8, 5.2,
              0, 5.2, 0, 2.8, 2.8, 2.8);
    };
  }

  /** Two round lobes, each the mirror of the other, and straight sides down to the tip. */
  private static Shape heart(Colour colour) {
    Deque<Point> points = new ArrayDeque<>();
    for (int degrees = 180; degrees >= -40; degrees -= 10) {
      double angle = Math.toRadians(degrees);
      double out = 0.25 + 0.25 * StrictMath.cos(angle);
      double y = 0.36 - 0.28 * StrictMath.sin(angle);
      points.addFirst(new Point(0.5 - out, y));
      points.addLast(new Point(0.5 + out, y));
    }
    points.addLast(new Point(0.5, 1));
    return Shape.polygon(List.copyOf(points), colour);
  }

  /** Two rectangles keep the inner corners of the cross square, where a polygon's would fill in. */
  private static Sprite bars(Colour colour) {
    return Sprite.of(Shape.rect(0.36, 0, 0.28, 1, colour), Shape.rect(0, 0.36, 1, 0.28, colour));
  }

  /** Takes pairs of x and y in eighths, which are a shape's pixels in the smallest terminal. */
  private static Shape polygon(Colour colour, double... eighths) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < eighths.length; i += 2) {
      points.add(new Point(eighths[i] / 8, eighths[i + 1] / 8));
    }
    return Shape.polygon(points, colour);
  }

  private static List<Shape> eyes(double y) {
    List<Shape> eyes = new ArrayList<>();
    for (double x : new double[] {0.4, 0.6}) {
      eyes.add(Shape.oval(Box.around(new Point(x, y), 0.085, 0.13), Colour.BLACK.alpha(0.72)));
      eyes.add(Shape.oval(Box.around(new Point(x + 0.012, y - 0.03), 0.03, 0.03), Colour.WHITE));
    }
    return eyes;
  }
}
