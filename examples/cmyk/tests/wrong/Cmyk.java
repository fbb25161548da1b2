/** A sample of a wrong answer: it rounds every half upwards, and takes any number for an ink. */
public class Cmyk {
  static int[] toRgb(int cyan, int magenta, int yellow, int black) {
    return new int[] {channel(cyan, black), channel(magenta, black), channel(yellow, black)};
  }

  private static int channel(int ink, int black) {
    return (int) Math.round(255 * (1 - ink / 100.0) * (1 - black / 100.0));
  }
}
