package cabinet.web.jdk.java.time;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a date without {@code DateTimeFormatter}, which would double the size of a page. */
public final class LocalDatePatch {
  private static final Pattern DATE = Pattern.compile("(-?\\d{4}|[+-]\\d{5,9})-(\\d\\d)-(\\d\\d)");

  private LocalDatePatch() {}

  public static LocalDate parse(CharSequence text) {
    Matcher parts = DATE.matcher(text);
    if (!parts.matches()) {
      throw unreadable(text);
    }
    try {
      return LocalDate.of(number(parts, 1), number(parts, 2), number(parts, 3));
    } catch (DateTimeException e) {
      throw unreadable(text);
    }
  }

  static int number(Matcher parts, int group) {
    return Integer.parseInt(parts.group(group));
  }

  static DateTimeParseException unreadable(CharSequence text) {
    return new DateTimeParseException("Text '" + text + "' could not be parsed", text, 0);
  }
}
