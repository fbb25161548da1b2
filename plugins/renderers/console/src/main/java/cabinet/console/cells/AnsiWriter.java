package cabinet.console.cells;

/**
 * Encodes cells as text and ANSI escape sequences. It tracks the terminal's cursor, colours and
 * style, and omits any sequence that would not change them.
 */
final class AnsiWriter {
  private static final String CSI = "\033[";
  private static final int UNKNOWN = -1;

  // Where a terminal has no orange, an orange cell is a stipple of these two.
  private static final int RED = 0xFF0000;
  private static final int YELLOW = 0xFFFF00;

  final StringBuilder out = new StringBuilder();
  private final ColourDepth depth;
  private final boolean unicode;
  private int x = UNKNOWN;
  private int y = UNKNOWN;
  private int ink = UNKNOWN;
  private int paper = UNKNOWN;
  private int style;

  /** Creates a writer for a terminal that has no style set. */
  AnsiWriter(ColourDepth depth, boolean unicode) {
    this.depth = depth;
    this.unicode = unicode;
  }

  /** Returns a writer with the same terminal state and an empty output buffer. */
  AnsiWriter fork() {
    AnsiWriter fork = new AnsiWriter(depth, unicode);
    fork.x = x;
    fork.y = y;
    fork.ink = ink;
    fork.paper = paper;
    fork.style = style;
    return fork;
  }

  /** Returns whether the terminal's current background colour is this one. */
  boolean holds(int rgb) {
    return depth == ColourDepth.NONE || depth.code(rgb) == paper;
  }

  /** Moves the cursor with the shortest escape sequence. */
  void moveTo(int col, int row) {
    if (col == x && row == y) {
      return;
    }
    int across = Math.abs(col - x);
    int down = Math.abs(row - y);
    boolean backspaces = col < x && across < 4;
    int relative = (backspaces ? across : stepLength(across)) + stepLength(down);
    if (x == UNKNOWN || relative >= 4 + digits(row + 1) + digits(col + 1)) {
      out.append(CSI).append(row + 1).append(';').append(col + 1).append('H');
    } else {
      step(down, row > y ? 'B' : 'A');
      if (backspaces) {
        out.append("\b\b\b", 0, across);
      } else {
        step(across, col > x ? 'C' : 'D');
      }
    }
    x = col;
    y = row;
  }

  /** Writes a cell of a grid at the cursor. */
  void write(Grid grid, int at) {
    long glyph = grid.glyphs[at];
    if (glyph == CellText.TAIL) {
      return;
    }
    if (unicode
        && depth.lacksOrange(grid.papers[at])
        && isOneHue(glyph, grid.inks[at], grid.papers[at])) {
      glyph = '▒';
      select(RED, YELLOW, glyph);
    } else {
      select(grid.inks[at], grid.papers[at], glyph);
    }
    CellText.append(out, glyph, unicode);
    // Terminals disagree on where the cursor is after the last column, and on the width of rarer
    // characters, so the position then becomes unknown.
    boolean sure =
        glyph < 0x300
            || (glyph >= '←' && glyph <= '◼' && !CellText.isWide(glyph))
            || (glyph >= '⠁' && glyph <= '⣿');
    x = sure && x != UNKNOWN && x + 1 < grid.cols() ? x + 1 : UNKNOWN;
  }

  /** Returns whether a cell is blank, or a block in another shade of its background. */
  private boolean isOneHue(long glyph, int ink, int paper) {
    return (ink & Grid.REVERSE) == 0
        && (glyph == ' ' || (isBlock(glyph) && depth.code(ink) == depth.code(paper)));
  }

  private static boolean isBlock(long glyph) {
    return glyph >= '▀' && glyph <= '▟';
  }

  private void select(int nextInk, int nextPaper, long glyph) {
    boolean blank = glyph == ' ';
    int inkCode =
        blank
            ? ink
            : glyph == '▄'
                ? depth.pixelCode(nextInk, nextPaper)
                : depth.inkCode(nextInk, nextPaper);
    int paperCode = depth.code(nextPaper);
    int nextStyle = (nextInk & ~Rgb.MASK) | (blank ? style & Grid.BOLD : 0);
    if (depth == ColourDepth.NAMED && inkCode < 8) {
      // Many terminals would turn bold black into grey.
      nextStyle &= ~Grid.BOLD;
    }
    int start = out.length();
    if (((style ^ nextStyle) & Grid.BOLD) != 0) {
      parameter(start).append((nextStyle & Grid.BOLD) != 0 ? 1 : 22);
    }
    if (((style ^ nextStyle) & Grid.REVERSE) != 0) {
      parameter(start).append((nextStyle & Grid.REVERSE) != 0 ? 7 : 27);
    }
    if (depth != ColourDepth.NONE && inkCode != ink) {
      depth.select(parameter(start), inkCode, false);
    }
    if (depth != ColourDepth.NONE && paperCode != paper) {
      if (depth == ColourDepth.TRUE && inkCode != ink) {
        // Two 24-bit colours make a code longer than some emulators take, JLine's among them.
        start = out.append('m').length();
      }
      depth.select(parameter(start), paperCode, true);
    }
    if (out.length() > start) {
      out.append('m');
    }
    ink = inkCode;
    paper = paperCode;
    style = nextStyle;
  }

  private StringBuilder parameter(int start) {
    return out.append(out.length() == start ? CSI : ";");
  }

  private void step(int count, char direction) {
    if (count == 1) {
      out.append(CSI).append(direction);
    } else if (count > 1) {
      out.append(CSI).append(count).append(direction);
    }
  }

  private static int stepLength(int count) {
    return count == 0 ? 0 : count == 1 ? 3 : 3 + digits(count);
  }

  private static int digits(int number) {
    return number < 10 ? 1 : number < 100 ? 2 : 3;
  }
}
