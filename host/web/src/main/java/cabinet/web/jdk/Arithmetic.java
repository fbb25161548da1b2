package cabinet.web.jdk;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/**
 * Java's arithmetic, where JavaScript's differs. The exporter puts calls of these in every class
 * but this one, where an operator has TeaVM's meaning.
 */
public final class Arithmetic {
  private Arithmetic() {}

  public static int divisor(int value) {
    if (value == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return value;
  }

  public static long divisor(long value) {
    if (value == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return value;
  }

  public static int toInt(double value) {
    return value >= 0x1p31 ? Integer.MAX_VALUE : value < -0x1p31 ? Integer.MIN_VALUE : (int) value;
  }

  public static int toInt(float value) {
    return toInt((double) value);
  }

  public static long toLong(double value) {
    if (value >= 0x1p63) {
      return Long.MAX_VALUE;
    } else if (value <= -0x1p63) {
      return Long.MIN_VALUE;
    }
    return Double.isNaN(value) ? 0 : (long) value;
  }

  public static long toLong(float value) {
    return toLong((double) value);
  }

  /** Rounds once. The bits that a double would lose are first folded into one that it keeps. */
  public static float toFloat(long value) {
    boolean fits = value > -(1L << 53) && value < 1L << 53;
    return single((float) (fits || (value & 0x7FF) == 0 ? value : (value & ~0x7FFL) | 0x800));
  }

  /** Keeps a right operand whole. TeaVM writes {@code a * (b * c)} without its brackets. */
  @JSBody(params = "value", script = "return Number(value);")
  @NoSideEffects
  public static native double grouped(double value);

  @JSBody(params = "value", script = "return Math.fround(value);")
  @NoSideEffects
  public static native float single(float value);
}
