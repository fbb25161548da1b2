package cabinet.ui.play;

import cabinet.engine.run.Playable;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which rights an activity plays with. It is only asked about one whose are limited. */
public interface Permissions {
  /**
   * What the person has yet to decide about a jar.
   *
   * @param reaches what its code reaches for, in words
   * @param obstacle why it cannot be confined here, or null if it can
   * @param answer takes whether it is trusted, and remembers that
   */
  record Question(String reaches, @Nullable String obstacle, Consumer<Boolean> answer) {}

  Optional<Question> question(Playable activity);

  /**
   * Returns an activity with the rights that it is to play with.
   *
   * @param interactive whether a person is playing, and not a pipe
   */
  Playable forPlay(Playable activity, boolean interactive);
}
