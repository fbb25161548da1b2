package cabinet.console.cells;

import java.util.Arrays;

/**
 * A screen's cells. Each has a {@linkplain CellText glyph}, an <i>ink</i> (the foreground colour,
 * with style flags in the bits above its RGB) and a <i>paper</i> (the background colour). Drawing
 * is clipped to the grid, and never leaves half of a wide character.
 */
public final class Grid {
  /** The bold flag for an ink. */
  public static final int BOLD = 1 << 24;

  /** The reverse video flag for an ink, which highlights a cell where there is no colour. */
  public static final int REVERSE = 1 << 25;

  /** A paper value that keeps the cell's existing background colour. */
  public static final int KEEP = -1;

  final long[] glyphs;
  final int[] inks;
  final int[] papers;
  private final int cols;
  private final int rows;

  /** Creates a blank grid. */
  public Grid(int cols, int rows) {
    this.cols = cols;
    this.rows = rows;
    glyphs = new long[cols * rows];
    inks = new int[cols * rows];
    papers = new int[cols * rows];
    Arrays.fill(glyphs, ' ');
  }

  /** Returns its width. */
  public int cols() {
    return cols;
  }

  /** Returns its height. */
  public int rows() {
    return rows;
  }

  /** Returns all its cells. */
  public Rect area() {
    return new Rect(0, 0, cols, rows);
  }

  /** Returns the glyph of a cell. */
  public long glyph(int x, int y) {
    return glyphs[y * cols + x];
  }

  /** Returns the ink of a cell. */
  public int ink(int x, int y) {
    return inks[y * cols + x];
  }

  /** Returns the paper of a cell. */
  public int paper(int x, int y) {
    return papers[y * cols + x];
  }

  /** Sets a cell, and the next one too for a wide glyph. */
  public void put(int x, int y, long glyph, int ink, int paper) {
    if (x < 0 || y < 0 || x >= cols || y >= rows || glyph == CellText.TAIL) {
      return;
    }
    int at = y * cols + x;
    boolean wide = CellText.isWide(glyph);
    separate(x, y);
    separate(x + (wide ? 2 : 1), y);
    set(at, wide && x + 1 == cols ? ' ' : glyph, ink, paper == KEEP ? papers[at] : paper);
    if (wide && x + 1 < cols) {
      set(at + 1, CellText.TAIL, ink, papers[at]);
    }
  }

  /** Writes a line of text, and returns the column after it. */
  public int text(int x, int y, String text, int ink, int paper) {
    int col = x;
    for (long glyph : CellText.glyphs(text)) {
      put(col++, y, glyph, ink, paper);
    }
    return col;
  }

  /** Blanks a rectangle. */
  public void fill(Rect rect, int paper) {
    Rect part = rect.within(area());
    for (int y = part.y(); y < part.bottom() && !part.isEmpty(); y++) {
      separate(part.x(), y);
      separate(part.right(), y);
      int from = y * cols + part.x();
      Arrays.fill(glyphs, from, from + part.width(), ' ');
      Arrays.fill(inks, from, from + part.width(), 0);
      Arrays.fill(papers, from, from + part.width(), paper);
    }
  }

  /** Blends a colour over a rectangle, with an opacity from 0 to 255. */
  public void tint(Rect rect, int rgb, int alpha) {
    Rect part = rect.within(area());
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int at = y * cols + part.x(); at < y * cols + part.right(); at++) {
        int ink = (inks[at] & ~Rgb.MASK) | Rgb.mix(inks[at], rgb, alpha);
        set(at, glyphs[at], ink, Rgb.mix(papers[at], rgb, alpha));
      }
    }
  }

  /** Shows a rectangle in reverse video. */
  public void reverse(Rect rect) {
    Rect part = rect.within(area());
    for (int y = part.y(); y < part.bottom(); y++) {
      for (int at = y * cols + part.x(); at < y * cols + part.right(); at++) {
        inks[at] |= REVERSE;
      }
    }
  }

  /**
   * Sets a cell. A blank cell's ink is invisible, so it is stored as zero, and cells that look the
   * same compare equal.
   */
  private void set(int at, long glyph, int ink, int paper) {
    glyphs[at] = glyph;
    inks[at] = glyph == ' ' ? ink & REVERSE : ink;
    papers[at] = paper;
  }

  /** Blanks any wide character that lies across the left edge of a cell. */
  private void separate(int x, int y) {
    int at = y * cols + x;
    if (x < cols && glyphs[at] == CellText.TAIL) {
      set(at - 1, ' ', 0, papers[at - 1]);
      set(at, ' ', 0, papers[at]);
    }
  }
}
