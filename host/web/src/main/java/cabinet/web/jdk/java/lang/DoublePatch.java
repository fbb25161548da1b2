package cabinet.web.jdk.java.lang;

/** Conversions to and from text, where TeaVM's can be out in the last digit. */
public final class DoublePatch {
  private DoublePatch() {}

  public static String toString(double value) {
    return Decimals.text(value);
  }

  public static double parseDouble(String text) {
    return Decimals.parse(text);
  }
}
