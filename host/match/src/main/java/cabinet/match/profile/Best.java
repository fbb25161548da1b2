package cabinet.match.profile;

import cabinet.engine.run.Clock;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/**
 * The best value of one measure, for one set of options and one level.
 *
 * @param measure the name of the fact, or {@code solved} for a level with no measures
 * @param file the name of its recording in the storage
 */
public record Best(Result result, String measure, BigDecimal value, String file) {
  /** Returns it as in "Score 12". */
  public String words() {
    String name = measure.substring(0, 1).toUpperCase(Locale.ROOT) + measure.substring(1);
    String all = measure.equals(Records.SOLVED) ? name : name + " " + value.toPlainString();
    return result.hints() ? all + " (hints)" : all;
  }

  /** Returns its level and options, as in "rules modern, rows 20". */
  public String circumstances() {
    StringJoiner words = new StringJoiner(", ");
    if (!result.levelTitle().isEmpty()) {
      words.add(result.levelTitle());
    }
    result
        .options()
        .forEach(
            (name, text) -> {
              if (!text.isEmpty() && !text.equals("false") && !text.equals("none")) {
                words.add(text.equals("true") ? name : name + " " + text);
              }
            });
    return words.toString();
  }

  /** Returns the day on which it was set, in the person's time zone. */
  public String day(Clock clock) {
    return clock.day(result.date().toEpochMilli()).toString();
  }

  boolean beats(Best other) {
    int order = value.compareTo(other.value);
    return result.lowest().containsKey(measure) ? order < 0 : order > 0;
  }

  /** Returns what it competes in. Runs with hints compete apart, so they displace no others. */
  List<Object> contest() {
    return List.of(result.options(), result.level(), measure, result.hints());
  }
}
