package cabinet.dots;

import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import java.util.Arrays;

/** The characters of a sprite at one scale of a terminal, in Unicode and in ASCII. */
final class Cells {
  private final int scale;
  private final char[][] glyphs;
  private final char[][] plain;

  Cells(int unitsAcross, int unitsDown, int scale) {
    this.scale = scale;
    glyphs = new char[unitsDown * scale][2 * unitsAcross * scale];
    plain = new char[glyphs.length][glyphs[0].length];
    fill(0, 0, glyphs.length, glyphs[0].length, ' ', ' ');
  }

  /** Returns the row on which the dot of a unit stands. */
  int dotRow(int unit) {
    return unit * scale + scale / 2;
  }

  /** Returns the column in which the dot of a unit stands. */
  int dotCol(int unit) {
    return 2 * unit * scale + scale;
  }

  void fill(int top, int left, int rows, int cols, char glyph, char ascii) {
    for (int row = top; row < top + rows; row++) {
      Arrays.fill(glyphs[row], left, left + cols, glyph);
      Arrays.fill(plain[row], left, left + cols, ascii);
    }
  }

  Glyphs in(Colour ink) {
    return Glyphs.of(ink, rows(glyphs)).plain(rows(plain));
  }

  private static String[] rows(char[][] cells) {
    String[] rows = new String[cells.length];
    for (int row = 0; row < rows.length; row++) {
      rows[row] = new String(cells[row]);
    }
    return rows;
  }
}
