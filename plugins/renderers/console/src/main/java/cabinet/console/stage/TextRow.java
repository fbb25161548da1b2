package cabinet.console.stage;

import cabinet.api.scene.Box;
import cabinet.console.cells.Rect;

/** Chooses the row of cells for a line of text. Boxes are in pixels, two to a row. */
final class TextRow {
  private static final double TIE = 1e-6;

  private TextRow() {}

  /**
   * Returns the row that holds the centre of the text. On the line between two rows, it is the row
   * in which a tile in the same box would have its glyphs.
   */
  static int of(Box text) {
    double centre = text.centre().y() / 2;
    if (Math.abs(centre - Math.rint(centre)) > TIE) {
      return PixelRounding.whole(centre);
    }
    Rect cells = PixelRounding.cells(text);
    return cells.y() + (cells.height() - 1) / 2;
  }

  /**
   * Returns the row for text that is written on something, such as a card. The text moves as that
   * was moved by rounding, and keeps to the rows whose upper half that covers.
   *
   * @param under the exact box of what it is written on
   * @param drawn the pixels that this was rounded to
   */
  static int on(Box text, Box under, Rect drawn) {
    int row = of(text.moved(0, drawn.y() - under.y()));
    int first = Math.floorDiv(drawn.y() + 1, 2);
    int last = Math.floorDiv(drawn.bottom() - 1, 2);
    return first > last ? row : Math.max(first, Math.min(last, row));
  }
}
