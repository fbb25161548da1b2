package cabinet.web.jdk.java.time;

import cabinet.web.jdk.Instance;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes a time in UTC without {@code DateTimeFormatter}, which is large. */
public final class InstantPatch {
  private static final int DAY = 24 * 60 * 60;
  private static final Pattern INSTANT =
      Pattern.compile("(.+)T([01]\\d|2[0-3]):([0-5]\\d):([0-5]\\d)(?:\\.(\\d{1,9}))?Z");

  private InstantPatch() {}

  public static Instant parse(CharSequence text) {
    Matcher parts = INSTANT.matcher(text);
    if (!parts.matches()) {
      throw LocalDatePatch.unreadable(text);
    }
    long seconds = LocalDate.parse(parts.group(1)).toEpochDay() * 24;
    seconds = (seconds + LocalDatePatch.number(parts, 2)) * 60;
    seconds = (seconds + LocalDatePatch.number(parts, 3)) * 60 + LocalDatePatch.number(parts, 4);
    String nanos = Objects.requireNonNullElse(parts.group(5), "") + "000000000";
    return Instant.ofEpochSecond(seconds, Integer.parseInt(nanos.substring(0, 9)));
  }

  @Instance
  public static String toString(Instant instant) {
    long seconds = instant.getEpochSecond();
    int time = Math.floorMod(seconds, DAY);
    String fraction = "." + padded(instant.getNano(), 1_000_000_000);
    while (fraction.endsWith("000")) {
      fraction = fraction.substring(0, fraction.length() - 3);
    }
    return LocalDate.ofEpochDay(Math.floorDiv(seconds, DAY))
        + ("T" + padded(time / 3600, 100) + ":" + padded(time / 60 % 60, 100))
        + (":" + padded(time % 60, 100) + (fraction.length() > 1 ? fraction : "") + "Z");
  }

  private static String padded(int value, int limit) {
    return String.valueOf(limit + value).substring(1);
  }
}
