package cabinet.web.jdk.java.util.stream.doubleimpl;

import cabinet.web.jdk.Instance;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** The sums of TeaVM's {@code DoubleStream}, with Kahan's compensation, as Java's have. */
public final class SimpleDoubleStreamImplPatch {
  private SimpleDoubleStreamImplPatch() {}

  @Instance
  public static double sum(DoubleStream stream) {
    return total(stream.toArray());
  }

  @Instance
  public static OptionalDouble average(DoubleStream stream) {
    double[] values = stream.toArray();
    return values.length == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(total(values) / values.length);
  }

  private static double total(double[] values) {
    double plain = 0;
    double sum = 0;
    double excess = 0;
    for (double value : values) {
      double step = value - excess;
      excess = ((sum + step) - sum) - step;
      sum += step;
      plain += value;
    }
    return Double.isFinite(plain) ? sum - excess : plain;
  }
}
