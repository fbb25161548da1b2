package cabinet.awt.paint;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.text.Bidi;

/**
 * The logical sans-serif font, for the characters that {@link Lettering} lacks. Asking for a font
 * family by name would make Java read every installed font, and would lose the fallback to other
 * scripts. This class is not loaded until such a character is met.
 */
final class SystemFont {
  private static final int MEASURED_AT = 64;
  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
  private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, MEASURED_AT);
  private static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, MEASURED_AT);

  /** Whether the machine has any font at all. */
  static final boolean EXISTS = exists();

  private SystemFont() {}

  private static boolean exists() {
    try {
      return width("Cabinet", false) > 0;
    } catch (RuntimeException | InternalError | LinkageError e) {
      // Which of these Java throws when it finds no font depends on its version.
      return false;
    }
  }

  /** Returns whether some of a line runs from right to left, so that it must be set as a whole. */
  static boolean reorders(String text) {
    return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
  }

  /** Returns the width of a line at a size of 1. */
  static double width(String text, boolean bold) {
    return (bold ? BOLD : PLAIN).getStringBounds(text, SMOOTH).getWidth() / MEASURED_AT;
  }

  static void write(
      Surface surface, String text, boolean bold, double size, double x, int baseline) {
    surface.graphics.setFont((bold ? BOLD : PLAIN).deriveFont((float) size));
    surface.graphics.drawString(text, (float) x, (float) baseline);
  }
}
