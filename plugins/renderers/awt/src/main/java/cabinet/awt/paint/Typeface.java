package cabinet.awt.paint;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A font in one weight. It is {@link Lettering} for every character that this has, and the {@link
 * SystemFont} for the rest. On a machine with no fonts, the rest are empty boxes.
 */
public final class Typeface {
  /** The regular weight, for sentences and labels. */
  public static final Typeface LIGHT = new Typeface(false, new Lettering(1.9));

  /** The bold weight, for headings and figures. */
  public static final Typeface BOLD = new Typeface(true, new Lettering(2.7));

  /** The height of a capital, as a share of the size. */
  public static final double CAPITAL = 0.72;

  private static final int MOST_REMEMBERED = 4096;
  private static final char FIRST_COMBINING = '\u0300';

  /** A part of a line that is in one font. */
  private record Run(String text, boolean own) {}

  /** Text is measured before there is a surface, so the one back end of a process is noted here. */
  private static volatile @Nullable SystemFont system;

  private final boolean bold;
  private final Lettering lettering;
  private final Map<String, Double> widths = new ConcurrentHashMap<>();

  private Typeface(boolean bold, Lettering lettering) {
    this.bold = bold;
    this.lettering = lettering;
  }

  /** Names the font for the characters that the lettering lacks. */
  public static void fallBackOn(SystemFont font) {
    system = font;
  }

  /** Returns the width of a line at a size of 1. */
  public double width(String text) {
    Double width = widths.get(text);
    if (width == null) {
      if (widths.size() > MOST_REMEMBERED) {
        widths.clear();
      }
      width = 0.0;
      for (Run run : runs(text)) {
        width += width(run);
      }
      widths.put(text, width);
    }
    return width;
  }

  void write(Surface surface, String text, double size, int x, int baseline) {
    double left = x;
    for (Run run : runs(text)) {
      if (run.own) {
        lettering.write(surface, run.text, size, left, baseline);
      } else {
        surface.systemText(run.text, bold, size, left, baseline);
      }
      left += width(run) * size;
    }
  }

  private double width(Run run) {
    SystemFont font = system;
    return run.own || font == null ? lettering.width(run.text) : font.width(run.text, bold);
  }

  private static List<Run> runs(String line) {
    if (end(line, 0, true) == line.length()) {
      return List.of(new Run(line, true));
    }
    String text = printable(line);
    SystemFont font = system;
    if (end(text, 0, true) == text.length() || font == null || !font.exists()) {
      return List.of(new Run(text, true));
    }
    if (font.reorders(text)) {
      return List.of(new Run(text, false));
    }
    List<Run> runs = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      boolean own = isOwn(text, start);
      int end = end(text, start, own);
      runs.add(new Run(text.substring(start, end), own));
      start = end;
    }
    return runs;
  }

  private static int end(String text, int start, boolean own) {
    int end = start;
    while (end < text.length() && isOwn(text, end) == own) {
      end++;
    }
    return end;
  }

  /** A letter that is followed by a combining mark must be in the same font as that mark. */
  private static boolean isOwn(String text, int index) {
    char next = index + 1 < text.length() ? text.charAt(index + 1) : ' ';
    return Letters.has(text.charAt(index))
        && (next < FIRST_COMBINING || Character.getType(next) != Character.NON_SPACING_MARK);
  }

  /** Joins accents to their letters, and drops the selectors that ask for or against an emoji. */
  private static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      if (character != '\uFE0E' && character != '\uFE0F') {
        shown.append(Character.isISOControl(character) ? ' ' : character);
      }
    }
    return Normalizer.normalize(shown, Normalizer.Form.NFC);
  }
}
