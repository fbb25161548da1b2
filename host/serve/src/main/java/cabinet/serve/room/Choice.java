package cabinet.serve.room;

import java.util.Map;
import java.util.OptionalLong;

/**
 * The game that a visitor named on connecting, as {@code cabinet ID [options]} would.
 *
 * @param daily whether it is today's challenge
 * @param afresh whether they asked for a new run
 * @param resume whether they asked for their saved one
 */
public record Choice(
    String id,
    Map<String, String> options,
    OptionalLong seed,
    boolean daily,
    boolean afresh,
    boolean resume) {

  /** Returns whether a game under way is this one, as when the same command is given again. */
  boolean isMetBy(String activity, Map<String, String> all) {
    return !afresh && id.equals(activity) && all.entrySet().containsAll(options.entrySet());
  }
}
