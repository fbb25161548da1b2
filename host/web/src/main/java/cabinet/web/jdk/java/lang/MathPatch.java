package cabinet.web.jdk.java.lang;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** Rounding, in which a half goes up, and not away from zero. */
public final class MathPatch {
  private MathPatch() {}

  public static long round(double value) {
    return (long) nearest(value);
  }

  public static int round(float value) {
    return (int) nearest(value);
  }

  @JSBody(params = "value", script = "return Math.round(value);")
  @NoSideEffects
  private static native double nearest(double value);
}
