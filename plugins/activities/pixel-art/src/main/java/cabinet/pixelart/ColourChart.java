package cabinet.pixelart;

import cabinet.api.Action;
import cabinet.api.Cell;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Target;
import cabinet.pixelart.picture.Ink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Colours to point at: a column for each hue, vivid then muted, over a row of greys. */
final class ColourChart {
  private static final int HUES = 24;
  private static final int VIVID_ROWS = 9;
  private static final int MUTED_ROWS = 7;
  private static final int ROWS = VIVID_ROWS + MUTED_ROWS + 1;
  private static final Box BOX = new Box(0, 0, HUES, ROWS);
  private static final Bitmap CHART = chart();

  private ColourChart() {}

  static void draw(Canvas canvas) {
    canvas.stage(HUES, ROWS);
    canvas.add(CHART);
    canvas.add(Target.grid(BOX, ROWS, HUES, "Swatch", "swatch {}").orRightClick("recolour {}"));
  }

  /** Returns the colour whose row and column an action gives. */
  static Ink at(Action action) {
    Cell cell = action.cell();
    if (!cell.isWithin(ROWS, HUES)) {
      throw action.expected("a swatch from 0,0 to " + new Cell(ROWS - 1, HUES - 1));
    }
    return Ink.ofArgb(0xFF000000 | rgb(cell.row(), cell.col()));
  }

  private static int rgb(int row, int col) {
    if (row < VIVID_ROWS) {
      return hsl(col, 1, 1 - (row + 1.0) / (VIVID_ROWS + 1));
    } else if (row < ROWS - 1) {
      return hsl(col, 0.45, (row - VIVID_ROWS + 1.0) / (MUTED_ROWS + 1));
    }
    return hsl(0, 0, col / (HUES - 1.0));
  }

  private static int hsl(int hue, double saturation, double lightness) {
    double reach = saturation * Math.min(lightness, 1 - lightness);
    int rgb = 0;
    // Red, green and blue follow one curve round a wheel of twelve, a third of a turn apart.
    for (int start : new int[] {0, 8, 4}) {
      double turn = (start + 12.0 * hue / HUES) % 12;
      double level = lightness - reach * Math.max(-1, Math.min(1, Math.min(turn - 3, 9 - turn)));
      rgb = rgb << 8 | (int) (255 * level + 0.5);
    }
    return rgb;
  }

  private static Bitmap chart() {
    List<String> rows = new ArrayList<>();
    Map<Character, Colour> colours = new HashMap<>();
    for (int row = 0; row < ROWS; row++) {
      StringBuilder squares = new StringBuilder();
      for (int col = 0; col < HUES; col++) {
        char square = (char) ('À' + colours.size());
        colours.put(square, Colour.rgb(rgb(row, col)));
        squares.append(square);
      }
      rows.add(squares.toString());
    }
    return Bitmap.of(BOX, rows, colours);
  }
}
