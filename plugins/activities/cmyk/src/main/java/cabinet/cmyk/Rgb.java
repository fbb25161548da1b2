package cabinet.cmyk;

import java.util.HexFormat;
import java.util.List;

/** A colour of light, with each channel from 0 to 255. */
record Rgb(int red, int green, int blue) {
  /** Returns the colour that four percentages of ink make on white. */
  static Rgb of(int cyan, int magenta, int yellow, int black) {
    return new Rgb(channel(cyan, black), channel(magenta, black), channel(yellow, black));
  }

  /**
   * The course's answers are Python's: doubles, multiplied in this order, and rounded half to even.
   * {@code Math.round} and exact arithmetic each give other answers for a few pairs.
   */
  static int channel(int ink, int black) {
    return (int) Math.rint(255 * (1 - ink / 100.0) * (1 - black / 100.0));
  }

  List<Integer> channels() {
    return List.of(red, green, blue);
  }

  String hex() {
    return "#" + HexFormat.of().withUpperCase().toHexDigits(red << 16 | green << 8 | blue, 6);
  }

  /** Returns whether black text has more contrast on it than white, by the WCAG formula. */
  boolean isLight() {
    double luminance = 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
    return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05);
  }

  private static double linear(int channel) {
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : StrictMath.pow((share + 0.055) / 1.055, 2.4);
  }
}
