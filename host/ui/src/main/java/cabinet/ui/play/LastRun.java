package cabinet.ui.play;

import cabinet.engine.run.Clock;
import cabinet.match.Match;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The run before a restart. It stays open and saved for a few seconds, so that the restart can be
 * taken back, and only then is it given up.
 */
final class LastRun {
  private static final int KEPT_MILLIS = 10_000;

  private @Nullable Match match;
  private long until = Clock.NEVER;

  boolean isPresent() {
    return match != null;
  }

  void keep(Match paused, long now) {
    giveUp();
    match = paused;
    until = now + KEPT_MILLIS;
  }

  /** Returns the run, which is then the caller's to play or to close. */
  Optional<Match> take() {
    Optional<Match> taken = Optional.ofNullable(match);
    match = null;
    until = Clock.NEVER;
    return taken;
  }

  long nextWake() {
    return until;
  }

  void giveUp() {
    Optional<Match> taken = take();
    if (taken.isPresent()) {
      taken.get().close(true);
    }
  }
}
