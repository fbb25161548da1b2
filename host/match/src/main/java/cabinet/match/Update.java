package cabinet.match;

import cabinet.api.scene.Effect;
import cabinet.engine.run.View;
import cabinet.match.profile.ConsentNeeded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Match} tells its seats after each change.
 *
 * @param announcements what was announced since the update before
 * @param effects the effects that begin with it
 * @param question what must be asked before the last move can go ahead, if anything
 */
public record Update(
    View view,
    List<String> announcements,
    List<Effect> effects,
    ConsentNeeded.@Nullable Question question) {

  /** Takes the updates of a match. */
  public interface Listener {
    void updated(Update update);
  }
}
