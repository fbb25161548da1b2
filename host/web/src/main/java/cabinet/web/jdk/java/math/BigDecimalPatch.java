package cabinet.web.jdk.java.math;

import cabinet.web.jdk.Instance;
import java.math.BigDecimal;

/** The nearest double, on which the digits of every fact depend. */
public final class BigDecimalPatch {
  private BigDecimalPatch() {}

  @Instance
  public static double doubleValue(BigDecimal number) {
    return Double.parseDouble(number.toString());
  }
}
