package cabinet.pixelart.picture;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A colour of a palette.
 *
 * @param rgb its value, or -1 for {@code none}
 * @param name how it was written, which is how it is saved
 */
public record Ink(int rgb, String name) {
  /** Shows the sheet. */
  public static final Ink NONE = new Ink(-1, "none");

  /** What {@link #parse} reads, for messages. */
  public static final String FORMS = "a Tk name, #rgb, #rrggbb or none";

  /** Returns the colour of a pixel: {@link #NONE} if it is less than half opaque. */
  public static Ink ofArgb(int argb) {
    int rgb = argb & 0xFFFFFF;
    return argb >>> 24 < 128 ? NONE : new Ink(rgb, hex(rgb));
  }

  /** Reads one of the {@link #FORMS}, in which case and spaces do not matter. */
  public static Optional<Ink> parse(String text) {
    String key = text.replace(" ", "").toLowerCase(Locale.ROOT);
    if (key.equals(NONE.name)) {
      return Optional.of(NONE);
    } else if (!key.startsWith("#")) {
      return TkColours.rgb(key).map(rgb -> new Ink(rgb, text.strip()));
    }
    String digits = key.substring(1);
    if ((digits.length() != 3 && digits.length() != 6) || !isHex(digits)) {
      return Optional.empty();
    }
    int rgb = HexFormat.fromHexDigits(digits);
    if (digits.length() == 3) {
      rgb = ((rgb & 0xF00) << 8 | (rgb & 0xF0) << 4 | (rgb & 0xF)) * 0x11;
    }
    return Optional.of(new Ink(rgb, key));
  }

  /** Returns whether the text is all hexadecimal digits. */
  public static boolean isHex(String text) {
    return text.chars().allMatch(HexFormat::isHexDigit);
  }

  /** Returns whether it shows the sheet. */
  public boolean isNone() {
    return rgb < 0;
  }

  /** Returns how it looks on the white sheet. */
  public int onSheet() {
    return isNone() ? 0xFFFFFF : rgb;
  }

  /** Returns whether white reads better on it than black. */
  public boolean isDark() {
    int shown = onSheet();
    return 3 * (shown >> 16) + 6 * (shown >> 8 & 0xFF) + (shown & 0xFF) < 1200;
  }

  /** Returns {@code #rrggbb}, or null for {@code none}. */
  public @Nullable String hex() {
    return isNone() ? null : hex(rgb);
  }

  private static String hex(int rgb) {
    return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
  }
}
