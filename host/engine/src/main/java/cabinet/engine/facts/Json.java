package cabinet.engine.facts;

import cabinet.engine.text.PlainText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes null, booleans, numbers, strings, lists and maps as JSON on one line. */
public final class Json {
  private Json() {}

  public static String write(@Nullable Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out);
    return out.toString();
  }

  /** Returns text as it is if it can end a script line that way, and else as a JSON string. */
  public static String bareOrQuoted(String text) {
    String quoted = write(text);
    return !text.isEmpty() && quoted.equals('"' + text.strip() + '"') ? text : quoted;
  }

  private static void write(@Nullable Object value, StringBuilder out) {
    String comma = "";
    if (value instanceof Map<?, ?> map) {
      out.append('{');
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        quote(String.valueOf(entry.getKey()), out.append(comma));
        write(entry.getValue(), out.append(':'));
        comma = ",";
      }
      out.append('}');
    } else if (value instanceof List<?> list) {
      out.append('[');
      for (Object item : list) {
        write(item, out.append(comma));
        comma = ",";
      }
      out.append(']');
    } else if (value instanceof String text) {
      quote(text, out);
    } else if (value instanceof Double number) {
      out.append(Double.isFinite(number) ? shortest(number).toPlainString() : "null");
    } else {
      out.append(value);
    }
  }

  /** Double.toString differs between JDKs, and checksums must not. */
  static BigDecimal shortest(double number) {
    BigDecimal exact = new BigDecimal(number);
    for (int digits = 15; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits));
      if (rounded.doubleValue() == number) {
        return rounded.stripTrailingZeros();
      }
    }
  }

  private static void quote(String text, StringBuilder out) {
    out.append('"');
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      if (c == '"' || c == '\\') {
        out.append('\\').append((char) c);
      } else if (c == '\n') {
        out.append("\\n");
      } else if (!PlainText.isPlain(c)) {
        out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        out.appendCodePoint(c);
      }
    }
    out.append('"');
  }
}
