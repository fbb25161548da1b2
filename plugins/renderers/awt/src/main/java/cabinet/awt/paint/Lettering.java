package cabinet.awt.paint;

/**
 * One weight of Cabinet's own stroke font, which makes its text look the same on every machine. It
 * sets {@link Letters} in a line.
 */
final class Lettering {
  private final double pen;
  private final double gap;
  private final double scale;

  /** Creates one weight of the font, with a stroke width in the units of {@code lettering.txt}. */
  Lettering(double pen) {
    this.pen = pen;
    gap = pen + 1.7;
    scale = Typeface.CAPITAL / (14 + pen);
  }

  /** Returns the width of a line at a size of 1. */
  double width(String text) {
    double width = 0;
    for (int i = 0; i < text.length(); i++) {
      width += advance(text, i);
    }
    return width * scale;
  }

  void write(Surface surface, String text, double size, double x, int baseline) {
    double unit = size * scale;
    double left = x + unit * gap / 2;
    Path stroked = new Path();
    Path solid = new Path();
    for (int i = 0; i < text.length(); i++) {
      Letters.Letter letter = Letters.of(text.charAt(i));
      PixelTransform place = new PixelTransform(left, baseline - unit * pen / 2, unit, -unit);
      (letter.solid() ? solid : stroked).append(letter.path(), place);
      left += unit * advance(text, i);
    }
    surface.fill(solid);
    surface.stroke(stroked, pen * unit);
  }

  /**
   * Returns a letter's advance width, with kerning: a short letter moves in under a T, Y, F, P, V
   * or W.
   */
  private double advance(String text, int index) {
    boolean tucks =
        index + 1 < text.length() && "Aacdegmnopqrsuvwy.,".indexOf(text.charAt(index + 1)) >= 0;
    char letter = text.charAt(index);
    double tuck = "TY".indexOf(letter) >= 0 ? 2 : "FPVW".indexOf(letter) >= 0 ? 0.8 : 0;
    return Letters.of(letter).width() + gap - (tucks ? tuck : 0);
  }
}
