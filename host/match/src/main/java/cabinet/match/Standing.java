package cabinet.match;

import cabinet.api.render.Frame;
import cabinet.api.scene.Card;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the host shows of a match besides the activity's own scene.
 *
 * @param best the record to beat, if there is one
 * @param results the figures on a run that has ended
 * @param countdown the number of the count-down to going on, or 0
 */
public record Standing(Card.@Nullable Figure best, List<Card.Figure> results, int countdown) {
  public static final Standing NONE = new Standing(null, List.of(), 0);

  public Frame.Builder addTo(Frame.Builder frame) {
    return (best == null ? frame : frame.best(best)).results(results).countdown(countdown);
  }
}
