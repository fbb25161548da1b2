package cabinet.tools.course;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Points as people write them. */
final class Points {
  private static final int DECIMALS = 6;

  private Points() {}

  /** Returns a number without the noise that adding tenths leaves in a double. */
  static String text(double points) {
    return BigDecimal.valueOf(points)
        .setScale(DECIMALS, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  static String outOf(double score, double max) {
    return text(score) + "/" + text(max);
  }
}
