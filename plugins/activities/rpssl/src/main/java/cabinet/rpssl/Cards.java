package cabinet.rpssl;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.Arrays;
import java.util.List;

/** The cards and frames that plays lie on. */
final class Cards {
  private static final int SCALES = 4;

  /** The card of a play that can be chosen. */
  static final Sprite CHOICE =
      framed(
          5, 10, Colour.LINE, ' ', Shape.rect(0.18, 0.1, 4.64, 9.8, Colour.SURFACE).rounded(0.5));

  private Cards() {}

  /** Returns a play that lies face down. */
  static Sprite back(Result side) {
    Colour colour = Sides.colour(side);
    Box face = new Box(0.1, 0.25, 2.8, 3.65);
    return framed(
        3,
        4,
        colour,
        '▒',
        Shape.rect(face, colour).fadingTo(colour.darker(0.3)).rounded(0.35),
        Shape.rect(face.inset(0.3), Colour.WHITE.alpha(0.55)).rounded(0.18).outline(0.07),
        Shape.regular(5, Box.around(face.centre(), 1.6, 1.6), Colour.WHITE.alpha(0.3)),
        Shape.star(Box.around(face.centre(), 1.6, 1.6), Colour.WHITE.alpha(0.9)));
  }

  /** Returns the place for a play that is still to come. */
  static Sprite slot(Colour colour) {
    Box face = new Box(0.15, 0.3, 2.7, 3.55);
    return framed(
        3,
        4,
        colour,
        ' ',
        Shape.rect(face, colour.alpha(0.12)).rounded(0.35),
        Shape.rect(face, colour).rounded(0.35).outline(0.09));
  }

  /** Returns the frame of one game, lit behind its winner. */
  static Sprite row(Result result) {
    Shape ground = Shape.rect(0.5, 0.2, 25, 5.5, Colour.SURFACE).rounded(0.6);
    if (result == Result.TIE) {
      return framed(26, 6, Colour.LINE, ' ', ground);
    }
    Colour colour = Sides.colour(result);
    Box glow = new Box(result == Result.PLAYER_1 ? 1.1 : 20.1, 0.6, 4.8, 4.7);
    return framed(
        26,
        6,
        colour,
        ' ',
        ground,
        Shape.rect(glow, colour.alpha(0.16)).rounded(0.45),
        Shape.rect(glow, colour).rounded(0.45).outline(0.09));
  }

  /** Returns shapes that a terminal shows as a box with a filling. */
  private static Sprite framed(int width, int height, Colour ink, char filling, Shape... shapes) {
    Sprite sprite = Sprite.of(width, height, List.of(shapes));
    for (int scale = 1; scale <= SCALES; scale++) {
      int cols = 2 * width * scale;
      int rows = height * scale;
      sprite =
          sprite.or(
              Glyphs.of(ink, box(cols, rows, "╭─╮│" + filling + "│╰─╯"))
                  .plain(box(cols, rows, "+-+|" + (filling == ' ' ? ' ' : '#') + "|+-+")));
    }
    return sprite;
  }

  /** Stretches the middle row and column of three rows of three characters. */
  private static String[] box(int cols, int rows, String nine) {
    String[] lines = new String[rows];
    Arrays.fill(lines, stretch(nine.substring(3, 6), cols));
    lines[0] = stretch(nine.substring(0, 3), cols);
    lines[rows - 1] = stretch(nine.substring(6), cols);
    return lines;
  }

  private static String stretch(String three, int cols) {
    return three.charAt(0) + three.substring(1, 2).repeat(cols - 2) + three.charAt(2);
  }
}
