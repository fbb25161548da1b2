package cabinet.snake.view;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import java.util.Arrays;
import java.util.List;

/** The debug numbers, each of which keeps within its own cell. */
final class Badges {
  /** The first number that is too long for a terminal's smallest cell, of two characters. */
  static final int FIRST_LONG = 100;

  private static final int SCALES = 4;
  private static final Glyphs PAPER = Glyphs.of(Colour.TEXT, "  ").on(Colour.TEXT).repeated();
  private static final Sprite ROUND =
      Sprite.of(Shape.oval(0.17, 0.17, 0.66, 0.66, Colour.TEXT)).or(PAPER);
  private static final Sprite WIDE =
      Sprite.of(Shape.rect(0.03, 0.24, 0.94, 0.52, Colour.TEXT).rounded(0.2)).or(PAPER);

  private Badges() {}

  static List<Node> of(int number, Box cell) {
    String digits = Integer.toString(number);
    if (number < FIRST_LONG) {
      return List.of(ROUND.at(cell), text(digits, cell, 0.6));
    }
    return List.of(
        WIDE.at(cell), text(digits, cell, 1.4 / digits.length()), cover(digits).at(cell));
  }

  private static Text text(String digits, Box cell, double height) {
    return Text.of(digits, Box.around(cell.centre(), 1, height), Colour.BACKGROUND).bold();
  }

  /** Replaces the text in a terminal with as many of the last digits as fit, on yellow. */
  private static Sprite cover(String digits) {
    Sprite cover = Sprite.of();
    for (int scale = 1; scale <= SCALES; scale++) {
      String blank = " ".repeat(2 * scale);
      String[] rows = new String[scale];
      Arrays.fill(rows, blank);
      rows[(scale - 1) / 2] = (blank + digits).substring(digits.length());
      cover = cover.or(Glyphs.of(Colour.BLACK, rows).on(Colour.YELLOW));
    }
    return cover;
  }
}
