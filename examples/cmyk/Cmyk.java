/** A model answer to the CMYK exercise. It is a pure function, and needs nothing of Cabinet. */
public class Cmyk {
  /** Returns red, green and blue, from 0 to 255, for four inks that are each a percentage. */
  static int[] toRgb(int cyan, int magenta, int yellow, int black) {
    return new int[] {channel(cyan, black), channel(magenta, black), channel(yellow, black)};
  }

  private static int channel(int ink, int black) {
    if (ink < 0 || ink > 100 || black < 0 || black > 100) {
      throw new IllegalArgumentException("an ink must be from 0 to 100");
    }
    return (int) Math.rint(255 * (1 - ink / 100.0) * (1 - black / 100.0));
  }
}
