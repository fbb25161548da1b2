package cabinet.match;

import cabinet.api.media.Sound;
import cabinet.api.scene.Effect;
import cabinet.match.profile.ConsentNeeded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an {@link Update} that are sent once, and are the same for every seat.
 *
 * @param effects as the session placed them, before any camera
 * @param confetti whether a record was set
 */
record Bulletin(
    List<String> announcements,
    List<Effect> effects,
    boolean confetti,
    List<Sound> sounds,
    ConsentNeeded.@Nullable Question question) {

  static Bulletin saying(String sentence) {
    return new Bulletin(List.of(sentence), List.of(), false, List.of(), null);
  }
}
