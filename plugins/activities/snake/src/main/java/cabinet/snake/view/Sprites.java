package cabinet.snake.view;

import cabinet.api.Direction;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;

/** The pictures of the snake, its food and its lawn. */
final class Sprites {
  /** How many shades the body has, from the neck to the tail. */
  static final int SHADES = 8;

  /** How many widths a bead may have, from the tip of the tail to the full body. */
  static final int GIRTHS = 6;

  private static final Colour SKIN = Colour.GREEN;
  private static final Colour PUPIL = Colour.rgb(0x14202B);
  private static final double TIP_WIDTH = 0.34;
  private static final double FULL_WIDTH = 0.76;

  static final Sprite APPLE =
      Sprite.of(
              Shape.line(0.5, 0.32, 0.46, 0.1, 0.06, Colour.BROWN),
              Shape.oval(0.5, 0.07, 0.27, 0.15, Colour.GREEN),
              apple(0.12),
              apple(0.38),
              Shape.oval(0.24, 0.36, 0.13, 0.2, Colour.WHITE.alpha(0.45)))
          .or(Glyphs.of(Colour.BLACK, "  ").on(Colour.RED).plain("()"))
          .or(Glyphs.of(Colour.RED, "▄██▄", "▀██▀").plain("/''\\", "\\__/"))
          .or(
              Glyphs.of(Colour.RED, " ▄▄ ▄▄▄ ", "████████", "████████", " ▀████▀ ")
                  .plain("  _ /_  ", " / `' \\ ", " |    | ", " \\____/ "));

  /** A plain ground for a cell's number. */
  private static final List<Sprite> HEADS = heads(false);

  private static final List<Sprite> STUNNED_HEADS = heads(true);
  private static final List<Sprite> BEADS = beads();

  private Sprites() {}

  static Sprite head(Direction facing, boolean stunned) {
    return (stunned ? STUNNED_HEADS : HEADS).get(facing.quarterTurns());
  }

  /** Returns a disc of the body, which only a window shows. */
  static Sprite bead(int shade, int girth) {
    return BEADS.get(shade * GIRTHS + girth);
  }

  static Colour skin(int shade) {
    return SKIN.darker(0.06 + 0.04 * shade);
  }

  /** Returns a faint chequered ground. */
  static Sprite lawn(int rows, int cols) {
    List<Shape> squares = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int col = row % 2; col < cols; col += 2) {
        squares.add(Shape.rect(col, row, 1, 1, Colour.LINE.alpha(0.16)));
      }
    }
    return Sprite.of(cols, rows, squares);
  }

  private static Shape apple(double left) {
    return Shape.oval(left, 0.24, 0.5, 0.68, Colour.RED.lighter(0.08))
        .fadingTo(Colour.RED.darker(0.2));
  }

  private static List<Sprite> beads() {
    List<Sprite> beads = new ArrayList<>();
    Point centre = new Point(0.5, 0.5);
    for (int shade = 0; shade < SHADES; shade++) {
      Colour skin = skin(shade);
      for (int girth = 0; girth < GIRTHS; girth++) {
        double width = TIP_WIDTH + (FULL_WIDTH - TIP_WIDTH) * girth / (GIRTHS - 1);
        beads.add(
            Sprite.of(
                    Shape.oval(Box.around(centre, width, width), skin.darker(0.12)),
                    Shape.oval(Box.around(centre, width * 0.88, width * 0.88), skin))
                .or(Glyphs.NONE));
      }
    }
    return List.copyOf(beads);
  }

  /** Returns the head facing each way, clockwise from up. */
  private static List<Sprite> heads(boolean stunned) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.oval(0.04, 0.02, 0.92, 0.96, SKIN.darker(0.16)));
    shapes.add(Shape.oval(0.08, 0.05, 0.84, 0.89, SKIN));
    for (double x : new double[] {0.3, 0.7}) {
      shapes.add(Shape.oval(Box.around(new Point(x, 0.42), 0.32, 0.34), Colour.WHITE));
      if (stunned) {
        shapes.add(Shape.line(x - 0.07, 0.35, x + 0.07, 0.49, 0.05, PUPIL));
        shapes.add(Shape.line(x - 0.07, 0.49, x + 0.07, 0.35, 0.05, PUPIL));
      } else {
        shapes.add(Shape.oval(Box.around(new Point(x, 0.37), 0.17, 0.19), PUPIL));
      }
      shapes.add(Shape.oval(Box.around(new Point(0.3 + x * 0.4, 0.15), 0.05, 0.06), PUPIL));
    }
    Sprite up = Sprite.of(1, 1, shapes);
    return List.of(
        face(up, stunned, "''", "/\\", "●  ●", "    "),
        face(up.turned(1), stunned, " :", ":>", "  ● ", "  ● "),
        face(up.turned(2), stunned, "..", "\\/", "    ", "●  ●"),
        face(up.turned(3), stunned, ": ", "<:", " ●  ", " ●  "));
  }

  private static Sprite face(
      Sprite head, boolean stunned, String eyes, String arrow, String upper, String lower) {
    Colour skin = stunned ? Colour.BAD : SKIN.lighter(0.2);
    String plain = stunned ? "XX" : arrow;
    return head.or(Glyphs.of(Colour.BLACK, stunned ? "xx" : eyes).on(skin).plain(plain))
        .or(
            Glyphs.of(Colour.BLACK, upper, lower)
                .on(skin)
                .plain("(" + plain + ")", "(" + plain + ")"));
  }
}
