package cabinet.web.jdk.java.lang;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** Java's rounding: in {@code round} a half goes up, and in {@code rint} to the even side. */
public final class MathPatch {
  private MathPatch() {}

  public static long round(double value) {
    return (long) nearest(value);
  }

  public static int round(float value) {
    return (int) nearest(value);
  }

  public static double rint(double value) {
    double size = Math.abs(value);
    return size < 0x1p52 && size > 0 ? Math.signum(value) * ((size + 0x1p52) - 0x1p52) : value;
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }

  @JSBody(params = "value", script = "return Math.round(value);")
  @NoSideEffects
  private static native double nearest(double value);
}
