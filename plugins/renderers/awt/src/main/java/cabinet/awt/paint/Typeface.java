package cabinet.awt.paint;

import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A font in one weight. A line with any character that {@link Lettering} lacks is drawn in the
 * logical sans-serif font. Asking for a font family by name would make Java read every installed
 * font at start-up, and would lose the fallback to other scripts.
 */
public final class Typeface {
  /** The system font, for typed text, which may be in any script. */
  public static final Typeface SYSTEM = new Typeface(Font.PLAIN, null);

  /** The regular weight of Cabinet's own font, for sentences and labels. */
  public static final Typeface LIGHT = new Typeface(Font.PLAIN, new Lettering(1.9));

  /** The bold weight of Cabinet's own font, for headings and figures. */
  public static final Typeface BOLD = new Typeface(Font.BOLD, new Lettering(2.7));

  /** The height of a capital, as a share of the size. */
  public static final double CAPITAL = 0.72;

  private static final int MEASURED_AT = 64;
  private static final int MOST_REMEMBERED = 4096;
  private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, true);

  private final Font font;
  private final @Nullable Lettering lettering;
  private final Map<String, Double> widths = new ConcurrentHashMap<>();

  private Typeface(int style, @Nullable Lettering lettering) {
    this.lettering = lettering;
    font = new Font(Font.SANS_SERIF, style, MEASURED_AT);
  }

  /** Returns the width of a line at a size of 1. */
  public double width(String text) {
    Double width = widths.get(text);
    if (width == null) {
      if (widths.size() > MOST_REMEMBERED) {
        widths.clear();
      }
      width =
          lettering != null && lettering.canWrite(text)
              ? lettering.width(text)
              : font.getStringBounds(printable(text), SMOOTH).getWidth() / MEASURED_AT;
      widths.put(text, width);
    }
    return width;
  }

  void write(Surface surface, String text, double size, int x, int baseline) {
    if (lettering != null && lettering.canWrite(text)) {
      lettering.write(surface, text, size, x, baseline);
    } else {
      surface.graphics.setFont(font.deriveFont((float) size));
      surface.graphics.drawString(printable(text), x, baseline);
    }
  }

  private static String printable(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = Character.isISOControl(chars[i]) ? ' ' : chars[i];
    }
    return new String(chars);
  }
}
