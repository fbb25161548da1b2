package cabinet.match.profile;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** The names and values of measures, as people read them. */
public final class Measures {
  private static final BigDecimal LONGEST_TIME = BigDecimal.TEN.pow(15);

  private Measures() {}

  /** Returns a fact's name as a heading. That of a time loses its unit. */
  public static String label(String fact) {
    String name = singular(fact);
    for (String unit : List.of("millis", "seconds")) {
      if (endsWith(fact, unit)) {
        name = fact.substring(0, fact.length() - unit.length()).replace('-', ' ').replace('_', ' ');
      }
    }
    name = name.isBlank() ? "time" : name.strip();
    return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
  }

  /** Returns a value as digits, or as in "1:07.25" if it is a time. */
  public static String text(String fact, BigDecimal value) {
    BigDecimal millis = endsWith(fact, "seconds") ? value.movePointRight(3) : value;
    if (!isTime(fact) || millis.signum() < 0 || millis.compareTo(LONGEST_TIME) > 0) {
      return value.toPlainString();
    }
    long hundredths = millis.longValue() % 1000 / 10;
    boolean whole = hundredths == 0 && endsWith(fact, "seconds");
    return clock(millis.longValue()) + (whole ? "" : "." + twoDigits(hundredths));
  }

  /** Returns a value that stands without its label, as in "1200", "1:07.25" or "12 moves". */
  public static String phrase(String fact, BigDecimal value) {
    String name = singular(fact);
    return text(fact, value) + (isTime(fact) || name.equals("score") ? "" : " " + name);
  }

  /** An item of a list is named after the list, so that {@code scores[0]} is a score. */
  private static String singular(String fact) {
    int index = fact.indexOf("s[");
    return index > 0 ? fact.substring(0, index) : fact;
  }

  /** Returns a time in whole seconds, as in "1:07" or "2:01:07". */
  public static String clock(long millis) {
    long minutes = millis / 60_000;
    String seconds = ":" + twoDigits(millis / 1000 % 60);
    return minutes < 60
        ? minutes + seconds
        : minutes / 60 + ":" + twoDigits(minutes % 60) + seconds;
  }

  public static boolean isTime(String fact) {
    return fact.equals("time") || endsWith(fact, "millis") || endsWith(fact, "seconds");
  }

  private static boolean endsWith(String fact, String unit) {
    return fact.regionMatches(true, fact.length() - unit.length(), unit, 0, unit.length());
  }

  private static String twoDigits(long number) {
    return (number < 10 ? "0" : "") + number;
  }
}
