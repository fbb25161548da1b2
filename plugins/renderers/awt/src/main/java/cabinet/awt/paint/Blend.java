package cabinet.awt.paint;

import java.util.Arrays;

/**
 * Alpha-blends runs of premultiplied pixels. Java 2D's own loops for translucent colours take
 * several times as long.
 */
public final class Blend {
  private static final int EVEN_BYTES = 0x00FF00FF;
  private static final int HALVES = 0x00800080;

  private Blend() {}

  /** Blends a colour, which is not premultiplied, over a run of pixels. */
  public static void fill(int[] pixels, int from, int to, int argb) {
    int alpha = argb >>> 24;
    if (alpha == 0xFF) {
      Arrays.fill(pixels, from, to, argb);
    } else {
      int colour = premultiplied(argb);
      for (int i = from; i < to; i++) {
        pixels[i] = colour + scaled(pixels[i], 0xFF - alpha);
      }
    }
  }

  /** Blends one run of premultiplied pixels over another. */
  public static void blend(int[] source, int from, int[] pixels, int to, int count) {
    for (int i = 0; i < count; i++) {
      int colour = source[from + i];
      if (colour >>> 24 == 0xFF) {
        pixels[to + i] = colour;
      } else if (colour != 0) {
        pixels[to + i] = colour + scaled(pixels[to + i], 0xFF - (colour >>> 24));
      }
    }
  }

  /** Interpolates linearly between two colours, in all four channels. */
  public static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 24; shift >= 0; shift -= 8) {
      int start = from >> shift & 0xFF;
      mixed = mixed << 8 | (int) (start + share * ((to >> shift & 0xFF) - start) + 0.5);
    }
    return mixed;
  }

  /** Returns a colour with its channels multiplied by its alpha. */
  public static int premultiplied(int argb) {
    return scaled(argb | 0xFF000000, argb >>> 24);
  }

  /** Interpolates between two premultiplied colours, by a share from 0 to 255. */
  public static int between(int from, int to, int share) {
    return from == to ? from : scaled(from, 0xFF - share) + scaled(to, share);
  }

  /** Multiplies each channel by {@code factor / 255}, rounded, two channels at a time. */
  private static int scaled(int argb, int factor) {
    int even = (argb & EVEN_BYTES) * factor + HALVES;
    int odd = (argb >>> 8 & EVEN_BYTES) * factor + HALVES;
    return ((even + (even >>> 8 & EVEN_BYTES)) >>> 8 & EVEN_BYTES)
        | ((odd + (odd >>> 8 & EVEN_BYTES)) & ~EVEN_BYTES);
  }
}
