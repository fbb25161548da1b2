package cabinet.awt.raster;

import cabinet.awt.paint.SystemFont;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.text.Bidi;

/**
 * The logical sans-serif font. Asking for a font family by name would make Java read every
 * installed font, and would lose the fallback to other scripts.
 */
final class Java2dFont implements SystemFont {
  private static final int MEASURED_AT = 64;

  /** This class is not loaded until a character needs the font. */
  private static final class Loaded {
    static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);
    static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, MEASURED_AT);
    static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, MEASURED_AT);
    static final boolean EXISTS = measures();

    private static boolean measures() {
      try {
        return PLAIN.getStringBounds("Cabinet", SMOOTH).getWidth() > 0;
      } catch (RuntimeException | InternalError | LinkageError e) {
        // Which of these Java throws when it finds no font depends on its version.
        return false;
      }
    }
  }

  static Font of(boolean bold) {
    return bold ? Loaded.BOLD : Loaded.PLAIN;
  }

  @Override
  public boolean exists() {
    return Loaded.EXISTS;
  }

  @Override
  public boolean reorders(String text) {
    return Bidi.requiresBidi(text.toCharArray(), 0, text.length());
  }

  @Override
  public double width(String text, boolean bold) {
    return of(bold).getStringBounds(text, Loaded.SMOOTH).getWidth() / MEASURED_AT;
  }
}
