package cabinet.match.profile;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The days in a row on which a person has finished one activity's {@link Daily} challenge. */
public final class Streak {
  private static final String FIELD = "streak";

  /** The first and the last of some days in a row. */
  private record Days(LocalDate from, LocalDate to) {}

  private final StoredFile file;

  Streak(StoredFile file) {
    this.file = file;
  }

  /** Returns its length. It stands until a whole day has been missed. */
  public int length(LocalDate today) {
    return read()
        .filter(days -> !days.to().isBefore(today.minusDays(1)))
        .map(days -> (int) (days.to().toEpochDay() - days.from().toEpochDay() + 1))
        .orElse(0);
  }

  public boolean includes(LocalDate day) {
    return read().filter(days -> !day.isBefore(days.from()) && !day.isAfter(days.to())).isPresent();
  }

  /** Notes that a day's challenge has been finished. */
  public void add(LocalDate day) {
    Days days = read().orElse(new Days(day, day));
    boolean follows = !day.isAfter(days.to().plusDays(1));
    LocalDate from = follows && !day.equals(days.from().minusDays(1)) ? days.from() : day;
    LocalDate to = day.isAfter(days.to()) ? day : days.to();
    file.write(FIELD, new TreeMap<>(Map.of("from", from.toString(), "to", to.toString())));
  }

  private Optional<Days> read() {
    Map<String, String> stored = file.read(FIELD);
    try {
      return stored.isEmpty()
          ? Optional.empty()
          : Optional.of(
              new Days(
                  LocalDate.parse(stored.getOrDefault("from", "")),
                  LocalDate.parse(stored.getOrDefault("to", ""))));
    } catch (DateTimeParseException e) {
      file.setAside("its dates are damaged");
      return Optional.empty();
    }
  }

  /** Returns a length as in "3 days". */
  public static String words(int length) {
    return length + (length == 1 ? " day" : " days");
  }
}
