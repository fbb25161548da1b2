package cabinet.console.stage;

import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.Rgb;
import cabinet.console.cells.TerminalTheme;
import java.util.Arrays;

/**
 * An off-screen buffer of a stage's pixels, and of the characters drawn over them. Later drawing
 * covers earlier drawing.
 */
final class Raster {
  private static final long NO_GLYPH = 0;
  private static final String SHADES = " ░▒▓█";

  /**
   * Without colour, the contrast with the background at which each shade character begins. Every
   * theme hue is solid.
   */
  private static final int[] SHAPE_STEPS = {36, 64, 92, 116};

  /** The thresholds for a bitmap, spread more widely so that its colours can be told apart. */
  private static final int[] PICTURE_STEPS = {24, 80, 150, 222};

  /** The flag in an ink for a character of a text node, which is never copied to the grid. */
  static final int TEXT = 1 << 30;

  /** Two halves of a cell whose channels differ by no more than this pass for one background. */
  private static final int ALIKE = 32;

  final int cols;
  final int rows;

  /** The bounds of the buffer, in pixels. */
  final Rect area;

  private final int ground;
  private final int[] pixels;
  private final long[] glyphs;
  private final int[] inks;
  private int[] steps = SHAPE_STEPS;

  Raster(int cols, int rows, int ground) {
    this.cols = cols;
    this.rows = rows;
    this.ground = ground;
    area = new Rect(0, 0, cols, 2 * rows);
    pixels = new int[cols * rows * 2];
    glyphs = new long[cols * rows];
    inks = new int[cols * rows];
    Arrays.fill(pixels, ground);
  }

  /** Uses the shade thresholds for bitmaps, which cover the whole range of brightness. */
  void shadeAsPicture() {
    steps = PICTURE_STEPS;
  }

  /**
   * Paints a pixel, which must be in bounds. A nearly opaque colour erases the cell's character,
   * and a translucent one tints it. Dots in the other half of the cell become a pixel.
   */
  void plot(int x, int y, int argb) {
    int cell = y / 2 * cols + x;
    if (glyphs[cell] != NO_GLYPH && argb >>> 24 > 0xC0) {
      int dots = dots(cell);
      glyphs[cell] = NO_GLYPH;
      plotDotsAsPixels(cell, dots, inks[cell] | ~Rgb.MASK);
    } else if (glyphs[cell] != NO_GLYPH) {
      inks[cell] = (inks[cell] & ~Rgb.MASK) | Rgb.mix(inks[cell], argb, argb >>> 25);
    }
    pixels[y * cols + x] = Rgb.over(pixels[y * cols + x], argb);
  }

  /**
   * Paints a pixel of something that covers a place. If that is tall and starts in the lower half
   * of a row, the text of that row stays, as it would under a tile of glyphs. So a fan of cards
   * shows every rank.
   */
  void plotIn(Rect place, int x, int y, int argb) {
    boolean topHalfRow = y == place.y() && y % 2 == 1 && place.height() > 2;
    int cell = y / 2 * cols + x;
    if (!(topHalfRow && glyphs[cell] != NO_GLYPH && (inks[cell] & TEXT) != 0)) {
      plot(x, y, argb);
    }
  }

  /** Returns the character over a pixel, which is zero if there is none or it is out of bounds. */
  long glyphAt(int x, int y) {
    return area.contains(x, y) ? glyphs[y / 2 * cols + x] : NO_GLYPH;
  }

  /** Returns the braille dots of a cell, which is counted in reading order. */
  int dots(int cell) {
    return Braille.dots(glyphs[cell]);
  }

  /** Returns the dots of a cell, unless they have this colour. */
  int dotsOfAnotherColour(int cell, int argb) {
    return inks[cell] == Rgb.over(pixels[upperPixel(cell)], argb) ? 0 : dots(cell);
  }

  /** Returns whether the halves of a cell differ, so that dots would hide one of its colours. */
  boolean hasTwoColours(int cell) {
    int upper = pixels[upperPixel(cell)];
    int lower = pixels[upperPixel(cell) + cols];
    for (int shift = 0; shift <= 16; shift += 8) {
      if (Math.abs((upper >> shift & 0xFF) - (lower >> shift & 0xFF)) > ALIKE) {
        return true;
      }
    }
    return false;
  }

  /**
   * Adds dots to a cell. They replace another character only if they are nearly opaque.
   *
   * @param recolour whether the dots that the cell already has take this colour too
   */
  void addDots(int cell, int dots, int argb, boolean recolour) {
    int before = dots(cell);
    if (before == 0 && glyphs[cell] != NO_GLYPH && argb >>> 24 <= 0xC0) {
      return;
    }
    glyphs[cell] = Braille.glyph(before | dots);
    if (recolour) {
      inks[cell] = Rgb.over(pixels[upperPixel(cell)], argb);
    }
  }

  /** Paints each half of a cell that has any of these dots. */
  void plotDotsAsPixels(int cell, int dots, int argb) {
    if ((dots & Braille.UPPER) != 0) {
      plot(cell % cols, cell / cols * 2, argb);
    }
    if ((dots & Braille.LOWER) != 0) {
      plot(cell % cols, cell / cols * 2 + 1, argb);
    }
  }

  private int upperPixel(int cell) {
    return cell + cell / cols * cols;
  }

  /** Paints both pixels of some cells of a row, which must be in its area. */
  void cover(int from, int to, int row, int argb) {
    if (argb >>> 24 == 0xFF && from < to) {
      Arrays.fill(pixels, 2 * row * cols + from, 2 * row * cols + to, argb & Rgb.MASK);
      Arrays.fill(pixels, (2 * row + 1) * cols + from, (2 * row + 1) * cols + to, argb & Rgb.MASK);
      Arrays.fill(glyphs, row * cols + from, row * cols + to, NO_GLYPH);
      return;
    }
    for (int col = from; col < to; col++) {
      plot(col, 2 * row, argb);
      plot(col, 2 * row + 1, argb);
    }
  }

  /** Puts a character in a cell. A cell that is out of bounds is ignored. */
  void write(int col, int row, long glyph, int argb, int style) {
    if (col >= 0 && row >= 0 && col < cols && row < rows) {
      glyphs[row * cols + col] = glyph;
      inks[row * cols + col] = Rgb.over(pixels[2 * row * cols + col], argb) | style;
    }
  }

  /** Copies the buffer to an area of a grid. */
  void copyTo(Grid grid, Rect place, TerminalTheme theme) {
    for (int row = 0; row < rows; row++) {
      copyRow(grid, place.x(), place.y() + row, row, theme.mono);
    }
  }

  /** Fills the row with the background first, because most cells of most stages are empty. */
  private void copyRow(Grid grid, int x, int y, int row, boolean mono) {
    grid.fill(new Rect(x, y, cols, 1), ground);
    for (int col = 0; col < cols; col++) {
      int upper = 2 * row * cols + col;
      if (glyphs[row * cols + col] != NO_GLYPH
          || pixels[upper] != ground
          || pixels[upper + cols] != ground) {
        copyCell(grid, x + col, y, col, row, mono);
      }
    }
  }

  private void copyCell(Grid grid, int x, int y, int col, int row, boolean mono) {
    int cell = row * cols + col;
    int upper = pixels[2 * row * cols + col];
    int lower = pixels[(2 * row + 1) * cols + col];
    if (glyphs[cell] != NO_GLYPH && isWhole(cell, col)) {
      int paper = upper == lower ? upper : Rgb.mix(upper, lower, 128);
      grid.put(x, y, glyphs[cell], inks[cell] & ~TEXT, paper);
    } else if (mono) {
      grid.put(x, y, shaded(shade(upper), shade(lower)), 0, ground);
    } else if (upper == lower) {
      grid.put(x, y, ' ', 0, upper);
    } else {
      // Where a font is shorter than its cell, the upper half block leaves a gap above it.
      grid.put(x, y, '▄', lower, upper);
    }
  }

  /** Returns false for a wide character whose other half was covered or is off the stage. */
  private boolean isWhole(int cell, int col) {
    if (glyphs[cell] == CellText.TAIL) {
      return col > 0 && CellText.isWide(glyphs[cell - 1]);
    }
    return !CellText.isWide(glyphs[cell]) || (col + 1 < cols && glyphs[cell + 1] == CellText.TAIL);
  }

  /** Returns whether a colour differs enough from the background to be drawn without colour. */
  boolean shows(int argb) {
    return shade(Rgb.over(ground, argb)) > 0;
  }

  private int contrast(int rgb) {
    return Math.abs(Rgb.luma(rgb) - Rgb.luma(ground));
  }

  private int shade(int rgb) {
    int shade = 0;
    while (shade < steps.length && contrast(rgb) >= steps[shade]) {
      shade++;
    }
    return shade;
  }

  private static char shaded(int upper, int lower) {
    if (Math.abs(upper - lower) < 2) {
      return SHADES.charAt(Math.max(upper, lower));
    }
    return upper > lower ? '▀' : '▄';
  }
}
