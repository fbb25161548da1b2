package cabinet.console.cells;

/** Arithmetic on colours of the form {@code 0xRRGGBB}. */
public final class Rgb {
  /** The bits that hold the three channels. */
  public static final int MASK = 0xFFFFFF;

  private Rgb() {}

  /** Blends one colour over another, with an opacity from 0 to 255. */
  public static int mix(int under, int over, int alpha) {
    int mixed = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
      int sum = (under >> shift & 0xFF) * (255 - alpha) + (over >> shift & 0xFF) * alpha;
      mixed = mixed << 8 | (sum + 127) / 255;
    }
    return mixed;
  }

  /** Blends a colour of the form {@code 0xAARRGGBB} over an opaque one. */
  public static int over(int under, int argb) {
    return argb >>> 24 == 0xFF ? argb & MASK : mix(under, argb, argb >>> 24);
  }

  /** Returns how bright a colour looks, from 0 to 255. */
  public static int luma(int rgb) {
    return (299 * (rgb >> 16 & 0xFF) + 587 * (rgb >> 8 & 0xFF) + 114 * (rgb & 0xFF)) / 1000;
  }

  /** Returns black or white, whichever is easier to read on a colour. */
  public static int legibleOn(int paper) {
    return luma(paper) > 128 ? 0 : MASK;
  }
}
