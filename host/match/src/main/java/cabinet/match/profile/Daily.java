package cabinet.match.profile;

import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.engine.run.Clock;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The daily challenge: one seed for each day in UTC, which is that day's digits, as 20270314. */
public final class Daily {
  private static final long MILLIS_PER_DAY = 24L * 60 * 60 * 1000;

  private Daily() {}

  public static LocalDate today(Clock clock) {
    return LocalDate.ofEpochDay(Math.floorDiv(clock.epochMillis(), MILLIS_PER_DAY));
  }

  public static long seed(LocalDate day) {
    return day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
  }

  /**
   * Returns the day whose challenge has a seed, if that can still count. Yesterday's can, since a
   * game may run past midnight.
   */
  public static Optional<LocalDate> dayOf(long seed, Clock clock) {
    // Cabinet's own seeds are smaller, and their games need not wait for the calendar to load.
    if (seed < 10_000_000) {
      return Optional.empty();
    }
    LocalDate today = today(clock);
    LocalDate day = seed == seed(today) ? today : today.minusDays(1);
    return seed == seed(day) ? Optional.of(day) : Optional.empty();
  }

  /** Returns options with the challenge's day wherever a date is wanted and was not given. */
  public static Map<String, String> withDay(Info info, Map<String, String> given, LocalDate day) {
    Map<String, String> options = new LinkedHashMap<>(given);
    for (Option option : info.options()) {
      if (option.isDate()) {
        options.putIfAbsent(option.name(), day.toString());
      }
    }
    return options;
  }
}
