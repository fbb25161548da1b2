package cabinet.engine.picture;

import java.util.List;

/** The plain names of colours, so that a test accepts any shade that a person would call red. */
final class Hue {
  static final List<String> NAMES =
      List.of(
          "red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "white",
          "grey", "black");

  /** The dark theme's greys are bluish, with channels up to 45 apart. */
  private static final int LEAST_CHROMA = 48;

  private Hue() {}

  /** Returns the name of {@code 0xRRGGBB}. */
  static String of(int rgb) {
    int red = rgb >> 16 & 0xFF;
    int green = rgb >> 8 & 0xFF;
    int blue = rgb & 0xFF;
    int brightest = Math.max(red, Math.max(green, blue));
    double chroma = brightest - Math.min(red, Math.min(green, blue));
    if (chroma < LEAST_CHROMA) {
      return brightest < 50 ? "black" : brightest > 220 ? "white" : "grey";
    }
    double sixths =
        brightest == red
            ? (green - blue) / chroma
            : brightest == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
    double degrees = (sixths * 60 + 360) % 360;
    if (degrees < 15 || degrees >= 345) {
      return chroma / brightest < 0.4 && brightest > 200 ? "pink" : "red";
    } else if (degrees < 42) {
      return brightest < 215 ? "brown" : "orange";
    } else if (degrees < 70) {
      return brightest < 120 ? "brown" : "yellow";
    } else if (degrees < 252) {
      return degrees < 165 ? "green" : degrees < 197 ? "cyan" : "blue";
    }
    return degrees < 310 || brightest < 150 ? "purple" : "pink";
  }
}
