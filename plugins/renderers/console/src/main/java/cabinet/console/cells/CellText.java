package cabinet.console.cells;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/**
 * Text as a terminal shows it: measured in cells, and free of control characters.
 *
 * <p>A <i>glyph</i> is what one cell holds: a code point in the low 21 bits of a long, and up to
 * two combining marks above it.
 */
public final class CellText {
  /** The glyph of the second cell of a wide character. */
  public static final long TAIL = -1;

  private static final int BITS = 21;
  private static final int ONE = (1 << BITS) - 1;

  private CellText() {}

  /** Returns the glyphs of a line of text, one for each cell. */
  public static long[] glyphs(String text) {
    long[] glyphs = new long[width(text)];
    int count = 0;
    int last = -1;
    for (int i = 0; i < text.length(); i = after(text, i)) {
      int character = sanitised(text.codePointAt(i));
      int width = cellWidth(character);
      if (width > 0) {
        last = count;
        glyphs[count++] = character;
        if (width == 2) {
          glyphs[count++] = TAIL;
        }
      } else if (last >= 0 && glyphs[last] >> (2 * BITS) == 0 && isCombining(character)) {
        glyphs[last] |= (long) character << (glyphs[last] >> BITS == 0 ? BITS : 2 * BITS);
      }
    }
    return glyphs;
  }

  /** Returns whether a glyph takes two cells. */
  public static boolean isWide(long glyph) {
    return glyph >= 0x1100 && cellWidth((int) (glyph & ONE)) == 2;
  }

  /** Appends the characters of a glyph, or ASCII of the same width. */
  static void append(StringBuilder text, long glyph, boolean unicode) {
    if (!unicode && glyph > '~') {
      text.append(isWide(glyph) ? "??" : AsciiFallback.of((int) (glyph & ONE)));
      return;
    }
    for (long rest = glyph; rest > 0; rest >>= BITS) {
      text.appendCodePoint((int) (rest & ONE));
    }
  }

  /** Returns a line of text as it is safe to print. */
  public static String printable(String text, boolean unicode) {
    StringBuilder safe = new StringBuilder();
    for (long glyph : glyphs(text)) {
      append(safe, glyph, unicode);
    }
    return safe.toString();
  }

  /** Returns how many cells a line of text takes. */
  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = after(text, i)) {
      width += cellWidth(text.codePointAt(i));
    }
    return width;
  }

  /** Returns text that fits a width, ending in an ellipsis if some had to go. */
  public static String cut(String text, int width) {
    if (fitting(text, 0, width) == text.length()) {
      return text;
    }
    return width < 1 ? "" : text.substring(0, fitting(text, 0, width - 1)) + "…";
  }

  /** Breaks text into lines of a width: at line breaks, between words, and inside long words. */
  public static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    for (String paragraph : text.isEmpty() ? new String[0] : text.split("\n", -1)) {
      int start = 0;
      do {
        int end = fitting(paragraph, start, Math.max(2, width));
        int space = end;
        while (end < paragraph.length() && space > start && paragraph.charAt(space) != ' ') {
          space--;
        }
        end = space > start ? space : end;
        lines.add(paragraph.substring(start, end).stripTrailing());
        start = end;
        while (start < paragraph.length() && paragraph.charAt(start) == ' ') {
          start++;
        }
      } while (start < paragraph.length());
    }
    return lines;
  }

  /** Returns the end of the longest stretch from {@code start} that fits a width. */
  private static int fitting(String text, int start, int width) {
    int used = 0;
    for (int i = start; i < text.length(); i = after(text, i)) {
      used += cellWidth(text.codePointAt(i));
      if (used > width) {
        return i;
      }
    }
    return text.length();
  }

  /** Returns how many cells a character takes once it is sanitised: 0, 1 or 2. */
  private static int cellWidth(int character) {
    // ASCII, arrows, box drawing and blocks make up most screens. Answering for them here keeps
    // JLine's tables from being built before the first frame.
    if (sanitised(character) <= '~'
        || (character >= '←' && character <= '↓')
        || (character >= '─' && character <= '▟')
        || character == '·') {
      return 1;
    }
    // JLine gives a cell to some format characters, such as the soft hyphen, but they are never
    // sent.
    return Character.getType(character) == Character.FORMAT ? 0 : WCWidth.wcwidth(character);
  }

  /**
   * Returns whether a zero-width character is sent along with the one before it. Joiners, direction
   * marks and variation selectors are dropped, because terminals disagree on how they change a
   * line.
   */
  private static boolean isCombining(int character) {
    return Character.getType(character) != Character.FORMAT
        && !(character >= 0xFE00 && character <= 0xFE0F);
  }

  private static int after(String text, int index) {
    return index + Character.charCount(text.codePointAt(index));
  }

  private static int sanitised(int character) {
    if (character >= ' ' && character <= '~') {
      return character;
    }
    if ((character >= '\t' && character <= '\r') || character == 0x2028 || character == 0x2029) {
      return ' ';
    }
    boolean halfAPair =
        character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE;
    return character < 0xA0 || halfAPair ? '?' : character;
  }
}
