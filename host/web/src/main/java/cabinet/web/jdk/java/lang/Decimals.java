package cabinet.web.jdk.java.lang;

import org.teavm.jso.JSBody;

/** Numbers to text and back, with the browser's exact conversions and in Java's forms. */
final class Decimals {
  private Decimals() {}

  static String text(double value) {
    return hasDigits(value) ? layOut(value, shortest(Math.abs(value))) : special(value);
  }

  static String text(float value) {
    if (!hasDigits(value)) {
      return special(value);
    }
    float size = Math.abs(value);
    int places = 1;
    while ((float) number(exponential(size, places)) != size) {
      places++;
    }
    return layOut(value, exponential(size, places));
  }

  private static boolean hasDigits(double value) {
    return Double.isFinite(value) && value != 0;
  }

  private static String special(double value) {
    if (Double.isNaN(value)) {
      return "NaN";
    }
    return (value < 0 || 1 / value < 0 ? "-" : "") + (value == 0 ? "0.0" : "Infinity");
  }

  /** Takes a size such as {@code 1.25e+3}. */
  private static String layOut(double value, String size) {
    int mark = size.indexOf('e');
    int exponent = Integer.parseInt(size.substring(mark + 1));
    String digits = size.charAt(0) + size.substring(2, mark);
    String sign = value < 0 ? "-" : "";
    if (exponent < -3 || exponent >= 7) {
      return sign + size.substring(0, mark) + "E" + exponent;
    } else if (exponent < 0) {
      String fraction = digits.endsWith("0") ? digits.substring(0, 1) : digits;
      return sign + "0." + "0".repeat(-exponent - 1) + fraction;
    }
    String padded = digits + "0".repeat(Math.max(0, exponent + 2 - digits.length()));
    return sign + padded.substring(0, exponent + 1) + "." + padded.substring(exponent + 1);
  }

  static double parse(String text) {
    String trimmed = text.trim();
    if (!isDecimal(trimmed)) {
      throw new NumberFormatException(
          trimmed.isEmpty() ? "empty String" : "For input string: \"" + trimmed + "\"");
    }
    return number(trimmed);
  }

  @JSBody(
      params = "size",
      script =
          "var text = size.toExponential(); return text[1] == '.' ? text : size.toExponential(1);")
  private static native String shortest(double size);

  @JSBody(
      params = {"size", "places"},
      script = "return size.toExponential(places);")
  private static native String exponential(double size, int places);

  @JSBody(
      params = "text",
      script =
          "return /^[+-]?(NaN|Infinity|(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?)$/.test(text);")
  private static native boolean isDecimal(String text);

  @JSBody(params = "text", script = "return parseFloat(text);")
  private static native double number(String text);
}
