package cabinet.console.cells;

/** A terminal's colour depth, which maps 24-bit colours to the ones that the terminal has. */
public enum ColourDepth {
  /** The terminal's own two colours. */
  NONE,
  /** The 16 named colours. */
  NAMED,
  /** The 256 indexed colours. */
  INDEXED,
  /** 24-bit colour. */
  TRUE;

  /** A hue whose strongest channel is above this takes the bright one of its two named colours. */
  private static final int BRIGHT = 212;

  /** Returns the terminal's number for a colour. */
  int code(int rgb) {
    if (this == TRUE) {
      return rgb & Rgb.MASK;
    }
    if (this == NONE) {
      return 0;
    }
    int red = rgb >> 16 & 0xFF;
    int green = rgb >> 8 & 0xFF;
    int blue = rgb & 0xFF;
    return this == INDEXED ? indexed(red, green, blue) : named(red, green, blue);
  }

  /**
   * Returns the number for a foreground colour. With 16 colours, it avoids the background's number
   * if the exact colours contrast.
   */
  int inkCode(int ink, int paper) {
    int code = code(ink);
    if (this != NAMED || code != code(paper) || Math.abs(Rgb.luma(ink) - Rgb.luma(paper)) < 24) {
      return code;
    }
    return code == 0 ? 8 : code == 15 ? 7 : code(Rgb.legibleOn(paper));
  }

  /**
   * Returns the number for a half block on a background. Unlike text, another shade of the same hue
   * must not turn black or white to stand out, which would speckle a picture.
   */
  int pixelCode(int pixel, int paper) {
    int code = code(pixel);
    return code == 0 ? inkCode(pixel, paper) : code;
  }

  /** Returns whether a colour is an orange, which this depth could only show as a dark yellow. */
  boolean lacksOrange(int rgb) {
    return this == NAMED && rgb >> 16 > BRIGHT && (rgb & 0xFF) < 140 && code(rgb) == 3;
  }

  /** Appends the parameters that select a colour by its number. */
  void select(StringBuilder out, int code, boolean paper) {
    if (this == NAMED) {
      out.append((code < 8 ? 30 : 82) + code + (paper ? 10 : 0));
    } else if (this == INDEXED) {
      out.append(paper ? "48;5;" : "38;5;").append(code);
    } else {
      out.append(paper ? "48;2;" : "38;2;").append(code >> 16).append(';');
      out.append(code >> 8 & 0xFF).append(';').append(code & 0xFF);
    }
  }

  /**
   * Returns the nearest colour in the 6 × 6 × 6 cube or the 24 greys. The first 16 are avoided,
   * because users redefine them.
   */
  private static int indexed(int red, int green, int blue) {
    int grey = Math.max(0, Math.min(23, ((red + green + blue) / 3 - 3) / 10));
    int greyError = 0;
    int cubeError = 0;
    int cube = 0;
    for (int channel : new int[] {red, green, blue}) {
      int step = channel < 48 ? 0 : Math.max(1, (channel - 35) / 40);
      int offCube = channel - (step == 0 ? 0 : 55 + 40 * step);
      int offGrey = channel - (8 + 10 * grey);
      cube = cube * 6 + step;
      cubeError += offCube * offCube;
      greyError += offGrey * offGrey;
    }
    return greyError < cubeError ? 232 + grey : 16 + cube;
  }

  /**
   * Chooses a named colour by hue, because by distance the nearest to any pastel colour would be a
   * grey.
   */
  private static int named(int red, int green, int blue) {
    int most = Math.max(red, Math.max(green, blue));
    int chroma = most - Math.min(red, Math.min(green, blue));
    if (chroma < 50) {
      return most < 80 ? 0 : most < 150 ? 8 : most < 225 ? 7 : 15;
    }
    int hue =
        most == red
            ? (360 + 60 * (green - blue) / chroma) % 360
            : most == green ? 120 + 60 * (blue - red) / chroma : 240 + 60 * (red - green) / chroma;
    int bright = most > BRIGHT ? 8 : 0;
    if (hue < 15 || hue >= 345) {
      // Pink is a pale red, or one that leans towards blue.
      boolean pink = most - chroma >= 170 || blue - green >= 50;
      return (pink ? 5 : 1) + bright;
    } else if (hue < 70) {
      return hue < 42 ? 3 : 3 + bright;
    } else if (hue < 160) {
      return 2 + bright;
    } else if (hue < 200) {
      return 6 + bright;
    } else if (hue < 250) {
      return 4 + bright;
    }
    return hue < 315 ? 5 : 5 + bright;
  }
}
