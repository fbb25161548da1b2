package cabinet.api.scene;

import java.util.Map;
import java.util.Optional;

/**
 * A colour: one of the theme's, which suits dark, light and high contrast alike, or an exact one
 * where the colour is the content. Text in any of the theme's can be read on the three grounds.
 * {@link #BLACK} can be read on the hues, from {@link #RED} to {@link #BROWN}, and {@link
 * #BACKGROUND} on {@link #ACCENT}, {@link #GOOD} and {@link #BAD}.
 */
public final class Colour extends Value {
  /** The ground behind everything. */
  public static final Colour BACKGROUND = role("background");

  /** The ground of the stage. */
  public static final Colour STAGE = role("stage");

  /** The ground of cards and buttons, a little raised. */
  public static final Colour SURFACE = role("surface");

  /** Borders and grid lines. */
  public static final Colour LINE = role("line");

  /** Ordinary text. */
  public static final Colour TEXT = role("text");

  /** Labels and lesser text. */
  public static final Colour MUTED = role("muted");

  /** What has the player's attention. */
  public static final Colour ACCENT = role("accent");

  /** Success. */
  public static final Colour GOOD = role("good");

  /** Danger and failure. */
  public static final Colour BAD = role("bad");

  /** The theme's red. */
  public static final Colour RED = role("red");

  /** The theme's orange. */
  public static final Colour ORANGE = role("orange");

  /** The theme's yellow. */
  public static final Colour YELLOW = role("yellow");

  /** The theme's green. */
  public static final Colour GREEN = role("green");

  /** The theme's cyan. */
  public static final Colour CYAN = role("cyan");

  /** The theme's blue. */
  public static final Colour BLUE = role("blue");

  /** The theme's purple. */
  public static final Colour PURPLE = role("purple");

  /** The theme's magenta. */
  public static final Colour MAGENTA = role("magenta");

  /** The theme's pink. */
  public static final Colour PINK = role("pink");

  /** The theme's brown. */
  public static final Colour BROWN = role("brown");

  /** White in every theme. */
  public static final Colour WHITE = rgb(0xFFFFFF);

  /** Black in every theme. */
  public static final Colour BLACK = rgb(0);

  private final String role;
  private final int rgb;
  private final double shade;
  private final double alpha;

  private Colour(String role, int rgb, double shade, double alpha) {
    this.role = role;
    this.rgb = rgb;
    this.shade = Math.max(-1, Math.min(1, shade));
    this.alpha = Math.max(0, Math.min(1, alpha));
  }

  private static Colour role(String role) {
    return new Colour(role, 0, 0, 1);
  }

  /** Returns an exact colour, such as {@code 0xFF8800}. */
  public static Colour rgb(int rgb) {
    return new Colour("", rgb & 0xFFFFFF, 0, 1);
  }

  /** Returns an exact colour from three channels of 0 to 255. */
  public static Colour rgb(int red, int green, int blue) {
    return rgb((red & 0xFF) << 16 | (green & 0xFF) << 8 | (blue & 0xFF));
  }

  /** Returns it a share of the way to white, from 0 to 1. */
  public Colour lighter(double share) {
    return new Colour(role, rgb, shade + share, alpha);
  }

  /** Returns it a share of the way to black, from 0 to 1. */
  public Colour darker(double share) {
    return lighter(-share);
  }

  /** Returns it see-through: 0 is invisible and 1 is solid. */
  public Colour alpha(double alpha) {
    return new Colour(role, rgb, shade, alpha);
  }

  /** Returns the name of its theme colour, such as {@code accent}, or nothing if it is exact. */
  public Optional<String> role() {
    return role.isEmpty() ? Optional.empty() : Optional.of(role);
  }

  /**
   * Returns the theme's colour or the exact one that it was made from: unshaded, and solid.
   *
   * @since 1.1
   */
  public Colour base() {
    return new Colour(role, rgb, 0, 1);
  }

  /**
   * Returns how far it is from its {@link #base}: from -1 for black to 1 for white.
   *
   * @since 1.1
   */
  public double shade() {
    return shade;
  }

  /**
   * Returns how solid it is, from 0 to 1, as {@link #alpha} set it.
   *
   * @since 1.1
   */
  public double opacity() {
    return alpha;
  }

  /** Returns it as {@code 0xAARRGGBB}, given the RGB value of each role. */
  public int argb(Map<String, Integer> roles) {
    int base = roles.getOrDefault(role, rgb);
    int argb = (int) Math.round(alpha * 255);
    for (int shift = 16; shift >= 0; shift -= 8) {
      int channel = (base >> shift) & 0xFF;
      argb = argb << 8 | (int) Math.round(channel + shade * (shade > 0 ? 255 - channel : channel));
    }
    return argb;
  }

  @Override
  Object[] parts() {
    return new Object[] {role, rgb, shade, alpha};
  }
}
