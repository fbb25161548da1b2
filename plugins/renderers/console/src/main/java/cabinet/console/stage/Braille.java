package cabinet.console.stage;

/**
 * The braille characters, used as a grid of two by four dots. A dot is square, and a quarter of a
 * half block. A set of dots is the low byte of its character.
 */
final class Braille {
  /** The dots in the upper half of a cell. */
  static final int UPPER = 0x1B;

  /** The dots in the lower half of a cell. */
  static final int LOWER = 0xE4;

  private static final int BLANK = 0x2800;

  private Braille() {}

  /** Returns the dot at a column and a row of dots, in whichever cell that lies. */
  static int dot(int x, int y) {
    int across = x & 1;
    int down = y & 3;
    return down == 3 ? 0x40 << across : 1 << (3 * across + down);
  }

  /** Returns the dots of a glyph, which are none if it is not braille. */
  static int dots(long glyph) {
    return (glyph & ~0xFFL) == BLANK ? (int) glyph & 0xFF : 0;
  }

  static long glyph(int dots) {
    return BLANK | dots;
  }
}
