package cabinet.web.jdk.java.util;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.IllegalFormatConversionException;
import java.util.Locale;
import java.util.UnknownFormatConversionException;
import org.jspecify.annotations.Nullable;

/** One {@code %[position$][flags][width][.precision]conversion} of a format. */
final class FormatSpecifier {
  private final String format;
  private final int position;
  private final String flags;
  private final int width;
  private final int precision;
  private final char conversion;
  private int at;

  FormatSpecifier(String format, int percent) {
    this.format = format;
    at = percent + 1;
    int leading = number();
    position = skip("$") ? leading : -1;
    at = position < 0 ? percent + 1 : at;
    flags = run("-#+ 0,(<");
    width = number();
    precision = skip(".") ? number() : -1;
    conversion = at < format.length() ? format.charAt(at++) : '?';
  }

  static IllegalArgumentException refusal(String problem) {
    return new UnknownFormatConversionException(problem);
  }

  private boolean skip(String text) {
    boolean found = format.startsWith(text, at);
    at += found ? text.length() : 0;
    return found;
  }

  private String run(String characters) {
    int start = at;
    while (at < format.length() && characters.indexOf(format.charAt(at)) >= 0) {
      at++;
    }
    return format.substring(start, at);
  }

  private int number() {
    String digits = run("0123456789");
    return digits.isEmpty() ? -1 : Integer.parseInt(digits);
  }

  int end() {
    return at;
  }

  int position() {
    return position;
  }

  boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }

  boolean takesArgument() {
    return conversion != '%' && conversion != 'n';
  }

  String apply(@Nullable Object value) {
    String text =
        switch (Character.toLowerCase(conversion)) {
          case '%' -> "%";
          case 'n' -> "\n";
          case 's' -> cut(String.valueOf(value));
          case 'b' -> cut(String.valueOf(value != null && !value.equals(false)));
          case 'h' -> cut(value == null ? "null" : Integer.toHexString(value.hashCode()));
          case 'c' -> value instanceof Integer c ? Character.toString(c) : String.valueOf(value);
          case 'd' -> value == null ? "null" : signed(whole(value).toString());
          case 'x' -> value == null ? "null" : inRadix(value, 16, "0x");
          case 'o' -> value == null ? "null" : inRadix(value, 8, "0");
          case 'e', 'f', 'g' -> value == null ? "null" : decimal(value);
          default -> throw refusal(String.valueOf(conversion));
        };
    String cased = conversion <= 'Z' ? text.toUpperCase(Locale.ROOT) : text;
    String gap = " ".repeat(Math.max(0, width - cased.length()));
    return has('-') ? cased + gap : gap + cased;
  }

  private String cut(String text) {
    return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
  }

  private BigInteger whole(Object value) {
    if (value instanceof BigInteger big) {
      return big;
    } else if (bitsOf(value) == 0) {
      throw new IllegalFormatConversionException(conversion, value.getClass());
    }
    return BigInteger.valueOf(((Number) value).longValue());
  }

  private static int bitsOf(Object value) {
    if (value instanceof Long || value instanceof Integer) {
      return value instanceof Long ? Long.SIZE : Integer.SIZE;
    }
    return value instanceof Short ? Short.SIZE : value instanceof Byte ? Byte.SIZE : 0;
  }

  private String inRadix(Object value, int radix, String mark) {
    BigInteger number = whole(value);
    if (number.signum() < 0 && bitsOf(value) > 0) {
      number = number.add(BigInteger.ONE.shiftLeft(bitsOf(value)));
    }
    return filled(has('#') ? mark : "", number.toString(radix), "");
  }

  /** Java rounds the digits that {@code toString} gives, and not the exact value. */
  private String decimal(Object value) {
    if (value instanceof BigDecimal exact) {
      return signed((exact.signum() < 0 ? "-" : "") + digits(exact.abs()));
    } else if (!(value instanceof Double || value instanceof Float)) {
      throw new IllegalFormatConversionException(conversion, value.getClass());
    }
    double number = ((Number) value).doubleValue();
    if (!Double.isFinite(number)) {
      return (number > 0 && has('+') ? "+" : "") + number;
    }
    BigDecimal size = new BigDecimal(Double.toString(Math.abs(number)));
    return signed((Double.compare(number, 0) < 0 ? "-" : "") + digits(size));
  }

  private String digits(BigDecimal size) {
    int places = precision < 0 ? 6 : precision;
    char form = Character.toLowerCase(conversion);
    if (form == 'f') {
      return plain(size, places);
    }
    int significant = form == 'e' ? places + 1 : Math.max(1, places);
    BigDecimal rounded = size.round(new MathContext(significant));
    int exponent = size.signum() == 0 ? 0 : rounded.precision() - rounded.scale() - 1;
    if (form == 'g' && exponent >= -4 && exponent < significant) {
      return plain(rounded, significant - exponent - 1);
    }
    return plain(rounded.movePointLeft(exponent), significant - 1)
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String plain(BigDecimal size, int places) {
    return size.setScale(places, RoundingMode.HALF_UP).toPlainString();
  }

  private String signed(String number) {
    boolean negative = number.startsWith("-");
    StringBuilder digits = new StringBuilder(number.substring(negative ? 1 : 0));
    int point = digits.indexOf(".");
    for (int i = (point < 0 ? digits.length() : point) - 3; i > 0 && has(','); i -= 3) {
      digits.insert(i, ',');
    }
    if (negative) {
      return filled(has('(') ? "(" : "-", digits.toString(), has('(') ? ")" : "");
    }
    return filled(has('+') ? "+" : has(' ') ? " " : "", digits.toString(), "");
  }

  private String filled(String before, String digits, String after) {
    int zeros = has('0') ? width - before.length() - digits.length() - after.length() : 0;
    return before + "0".repeat(Math.max(0, zeros)) + digits + after;
  }
}
