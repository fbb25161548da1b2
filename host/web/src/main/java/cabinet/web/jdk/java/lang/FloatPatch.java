package cabinet.web.jdk.java.lang;

/** Conversions to and from text, where TeaVM's can be out in the last digit. */
public final class FloatPatch {
  private FloatPatch() {}

  public static String toString(float value) {
    return Decimals.text(value);
  }

  public static float parseFloat(String text) {
    return (float) Decimals.parse(text);
  }
}
