package cabinet.web.jdk.java.lang;

/**
 * {@code StrictMath} is specified to give the bits of fdlibm, and browsers no longer do. So these
 * use that library's published coefficients, and round at the same steps. Do not rearrange a sum.
 */
public final class StrictMathPatch {
  private static final double LN2_HIGH = 0.6931471803691238;
  private static final double LN2_LOW = 1.9082149292705877e-10;
  private static final double PI_LOW = 1.2246467991473532e-16;

  /** A quarter turn in three parts of 33 bits, each followed by all that is left after it. */
  private static final double[] QUARTER_TURN = {
    1.5707963267341256, 6.077100506506192e-11,
    6.077100506303966e-11, 2.0222662487959506e-21,
    2.0222662487111665e-21, 8.4784276603689e-32
  };

  private static final double[] SINE = {
    0.00833333333332249,
    -0.0001984126982985795,
    2.7557313707070068e-6,
    -2.5050760253406863e-8,
    1.58969099521155e-10
  };
  private static final double[] COSINE = {
    0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5,
    -2.7557314351390663e-7, 2.087572321298175e-9, -1.1359647557788195e-11
  };
  private static final double[] ATAN_EVEN = {
    0.3333333333333293, 0.14285714272503466, 0.09090887133436507,
    0.06661073137387531, 0.049768779946159324, 0.016285820115365782
  };
  private static final double[] ATAN_ODD = {
    -0.19999999999876483,
    -0.11111110405462356,
    -0.0769187620504483,
    -0.058335701337905735,
    -0.036531572744216916
  };

  /** The arc tangents of 0.5, 1, 1.5 and infinity, each in a high and a low part. */
  private static final double[] ATAN_KNOWN = {
    0.4636476090008061, 2.2698777452961687e-17,
    0.7853981633974483, 3.061616997868383e-17,
    0.982793723247329, 1.3903311031230998e-17,
    1.5707963267948966, 6.123233995736766e-17
  };

  private static final double[] EXP = {
    0.16666666666666602,
    -0.0027777777777015593,
    6.613756321437934e-5,
    -1.6533902205465252e-6,
    4.1381367970572385e-8
  };

  private StrictMathPatch() {}

  public static double sin(double x) {
    return Math.abs(x) < 8e5 && x != 0 ? turned(x, 0) : Math.sin(x);
  }

  public static double cos(double x) {
    return Math.abs(x) < 8e5 ? turned(x, 1) : Math.cos(x);
  }

  /** Returns the sine of an angle and some more quarter turns. */
  private static double turned(double angle, int more) {
    double size = Math.abs(angle);
    if (highWord(size) <= 0x3fe921fb) {
      return more == 0 ? sine(angle, 0, false) : cosine(angle, 0);
    }
    int turns = (int) (size * 0.6366197723675814 + 0.5);
    double rest = size - turns * QUARTER_TURN[0];
    double correction = turns * QUARTER_TURN[1];
    for (int part = 2; part <= 4 && cancels(size, rest - correction, part); part += 2) {
      double before = rest;
      double step = turns * QUARTER_TURN[part];
      rest = before - step;
      correction = turns * QUARTER_TURN[part + 1] - ((before - rest) - step);
    }
    double head = rest - correction;
    double tail = (rest - head) - correction;
    int quadrant = (turns + more) & 3;
    double value = quadrant % 2 == 0 ? sine(head, tail, true) : cosine(head, tail);
    return (quadrant >= 2) != (more == 0 && angle < 0) ? -value : value;
  }

  private static boolean cancels(double size, double rest, int part) {
    return Math.getExponent(size) - Math.getExponent(rest) > (part == 2 ? 16 : 49);
  }

  private static double sine(double x, double tail, boolean hasTail) {
    double first = -0.16666666666666632;
    double square = x * x;
    double cube = square * x;
    double series = polynomial(SINE, square);
    return hasTail
        ? x - ((square * (0.5 * tail - cube * series) - tail) - cube * first)
        : x + cube * (first + square * series);
  }

  private static double cosine(double x, double tail) {
    double square = x * x;
    double small = square * (square * polynomial(COSINE, square)) - x * tail;
    int high = highWord(Math.abs(x));
    double shift = high < 0x3fd33333 ? 0 : high > 0x3fe90000 ? 0.28125 : ofHighWord(high) / 4;
    return (1 - shift) - ((0.5 * square - shift) - small);
  }

  public static double atan(double value) {
    double size = Math.abs(value);
    if (size < 0.4375) {
      return value == 0 ? value : value - atanSeries(value);
    }
    int known = size < 0.6875 ? 0 : size < 1.1875 ? 1 : size < 2.4375 ? 2 : 3;
    double x =
        switch (known) {
          case 0 -> (2 * size - 1) / (2 + size);
          case 1 -> (size - 1) / (size + 1);
          case 2 -> (size - 1.5) / (1 + 1.5 * size);
          default -> -1 / size;
        };
    double angle = ATAN_KNOWN[2 * known] - ((atanSeries(x) - ATAN_KNOWN[2 * known + 1]) - x);
    return value < 0 ? -angle : angle;
  }

  private static double atanSeries(double x) {
    double square = x * x;
    double fourth = square * square;
    return x * (square * polynomial(ATAN_EVEN, fourth) + fourth * polynomial(ATAN_ODD, fourth));
  }

  public static double atan2(double y, double x) {
    if (x == 0 || y == 0 || !Double.isFinite(x) || !Double.isFinite(y)) {
      return Math.atan2(y, x);
    }
    double angle = atan(Math.abs(y / x));
    double turned = x > 0 ? angle : Math.PI - (angle - PI_LOW);
    return y < 0 ? -turned : turned;
  }

  public static double hypot(double x, double y) {
    double big = Math.max(Math.abs(x), Math.abs(y));
    double small = Math.min(Math.abs(x), Math.abs(y));
    if (!(big < 0x1p500 && small > 0x1p-500)) {
      return small == 0 ? big : Math.hypot(x, y);
    }
    double gap = big - small;
    if (gap > small) {
      double head = ofHighWord(highWord(big));
      return Math.sqrt(head * head - (small * -small - (big - head) * (big + head)));
    }
    double smallHead = ofHighWord(highWord(small));
    double twiceHead = ofHighWord(highWord(2 * big));
    double cross = twiceHead * (small - smallHead) + (2 * big - twiceHead) * small;
    return Math.sqrt(twiceHead * smallHead - (gap * -gap - cross));
  }

  public static double exp(double value) {
    if (!(Math.abs(value) < 700)) {
      return Math.exp(value);
    }
    boolean isSmall = highWord(Math.abs(value)) <= 0x3fd62e42;
    int doublings = isSmall ? 0 : (int) (1.4426950408889634 * value + Math.copySign(0.5, value));
    double high = value - doublings * LN2_HIGH;
    double low = doublings * LN2_LOW;
    double x = high - low;
    double c = x - x * x * polynomial(EXP, x * x);
    return doublings == 0
        ? 1 - (x * c / (c - 2) - x)
        : (1 - ((low - x * c / (2 - c)) - high)) * ofHighWord((1023 + doublings) << 20);
  }

  private static double polynomial(double[] coefficients, double x) {
    double sum = coefficients[coefficients.length - 1];
    for (int i = coefficients.length - 2; i >= 0; i--) {
      sum = coefficients[i] + x * sum;
    }
    return sum;
  }

  private static int highWord(double value) {
    return (int) (Double.doubleToLongBits(value) >> 32);
  }

  private static double ofHighWord(int high) {
    return Double.longBitsToDouble((long) high << 32);
  }
}
