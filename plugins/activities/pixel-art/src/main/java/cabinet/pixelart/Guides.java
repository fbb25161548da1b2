package cabinet.pixelart;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What helps the painter and is no part of the picture: chequerboard, grid and mirror lines. */
final class Guides {
  private static final int MOST_CHECKS = 128;
  private static final Colour LINE = Colour.rgb(0x7A8096);
  private static final Colour AXIS = Colour.rgb(0xE0338F);
  private static final Map<Character, Colour> CHECKS =
      Map.of('0', Colour.rgb(0xFAFAFC), '1', Colour.rgb(0xE2E4EB));

  /** A terminal has no room between squares, so there each gets a dot, if it has a whole cell. */
  private static final Sprite SQUARE =
      Sprite.of(
              Shape.rect(0, 0, 1, 0.05, LINE.alpha(0.45)),
              Shape.rect(0, 0.05, 0.05, 0.95, LINE.alpha(0.45)))
          .or(Glyphs.NONE)
          .or(Glyphs.of(LINE, "· ").plain(". "));

  private static final Sprite DASH =
      Sprite.of(Shape.rect(0.45, 0.2, 0.1, 0.6, AXIS)).or(Glyphs.NONE);
  private static final Sprite DASH_ACROSS = DASH.turned(1).or(Glyphs.NONE);

  private Guides() {}

  /**
   * Returns the ground of clear squares. Its checks are smaller than a square, where they can be.
   */
  static Bitmap chequerboard(Box squares) {
    double perUnit = Math.min(2, MOST_CHECKS / Math.max(squares.width(), squares.height()));
    int cols = (int) Math.ceil(squares.width() * perUnit);
    String checks = "01".repeat(cols);
    List<String> pair = List.of(checks.substring(0, cols), checks.substring(1, cols + 1));
    List<String> rows = new ArrayList<>();
    while (rows.size() < squares.height() * perUnit) {
      rows.add(pair.get(rows.size() % 2));
    }
    return Bitmap.of(squares, rows, CHECKS);
  }

  static void drawGrid(Canvas canvas, Box squares) {
    for (int row = 0; row < squares.height(); row++) {
      for (int col = 0; col < squares.width(); col++) {
        canvas.add(SQUARE.at(new Box(squares.x() + col, squares.y() + row, 1, 1)));
      }
    }
  }

  static void drawAxes(Canvas canvas, Box squares, Mirror mirror) {
    Point centre = squares.centre();
    for (int row = 0; mirror.isHorizontal() && row < squares.height(); row++) {
      canvas.add(DASH.at(new Box(centre.x() - 0.5, squares.y() + row, 1, 1)));
    }
    for (int col = 0; mirror.isVertical() && col < squares.width(); col++) {
      canvas.add(DASH_ACROSS.at(new Box(squares.x() + col, centre.y() - 0.5, 1, 1)));
    }
  }
}
