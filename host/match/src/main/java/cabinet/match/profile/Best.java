package cabinet.match.profile;

import cabinet.engine.run.Clock;
import java.math.BigDecimal;

/**
 * The value of one measure in one result, which has a place in a {@link Ranking}.
 *
 * @param measure the name of the fact, or {@code solved} for a level with no measures
 * @param file the name of its recording in the storage
 */
public record Best(Result result, String measure, BigDecimal value, String file) {
  /** Returns it as in "Score 12". */
  public String words() {
    String name = Measures.label(measure);
    String all = measure.equals(Records.SOLVED) ? name : name + " " + Measures.text(measure, value);
    return result.hints() ? all + " (hints)" : all;
  }

  /** Returns it as in "1200" or "12 moves". */
  public String phrase() {
    return Measures.phrase(measure, value);
  }

  /** Returns the day on which it was set, in the person's time zone. */
  public String day(Clock clock) {
    return clock.day(result.date().toEpochMilli()).toString();
  }

  /** Returns who set it, in a table that several people share, and else when. */
  public String credit(Clock clock) {
    return result.player().isEmpty() ? day(clock) : result.player();
  }

  boolean beats(Best other) {
    int order = value.compareTo(other.value);
    return highestWins() ? order > 0 : order < 0;
  }

  boolean highestWins() {
    return !result.lowest().containsKey(measure);
  }
}
