package cabinet.match;

import cabinet.api.media.Sound;
import cabinet.api.scene.Effect;
import cabinet.engine.run.View;
import cabinet.match.profile.ConsentNeeded;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Match} tells one of its seats after each change.
 *
 * @param announcements what was announced since the update before
 * @param effects the effects that begin with it
 * @param sounds the sounds that begin with it
 * @param loop the sound that is looping, if any
 * @param question what must be asked before the last move can go ahead, if anything
 */
public record Update(
    View view,
    Standing standing,
    List<String> announcements,
    List<Effect> effects,
    List<Sound> sounds,
    Optional<Sound> loop,
    ConsentNeeded.@Nullable Question question) {

  /** Takes the updates of a match. */
  public interface Listener {
    void updated(Update update);
  }
}
