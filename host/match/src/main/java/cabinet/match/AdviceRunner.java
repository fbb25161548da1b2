package cabinet.match;

import cabinet.api.BadInput;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hints and the computer's moves in live play: thought in the background, and played at a pace. */
final class AdviceRunner {
  private static final int COMPUTER_PACE = 350;
  private static final int SOLUTION_PACE = 90;
  private static final int POLL_MILLIS = 30;

  private final Run run;
  private final Clock clock;
  private final Adviser adviser;

  /** What the advice last said of its progress, or null while nothing is being thought about. */
  private @Nullable String thinking;

  private int hintsWanted;
  private long pollAt;
  private long moveAt;

  AdviceRunner(Run run, Clock clock) {
    this.run = run;
    this.clock = clock;
    adviser = new Adviser(run, Adviser.USUAL_MILLIS);
    moveAt = clock.now();
  }

  void askForHint(boolean all) {
    if (run.status().hasHints() && !run.status().computerToMove()) {
      hintsWanted = all ? Integer.MAX_VALUE : Math.max(hintsWanted, Math.min(hintsWanted, 8) + 1);
      moveAt = clock.now();
    }
  }

  boolean isHinting() {
    return hintsWanted > 0 && !run.status().isOver();
  }

  /** A person has acted, so hints stop. The computer goes on thinking about its own move. */
  void interrupt() {
    hintsWanted = 0;
    moveAt = clock.now() + COMPUTER_PACE;
    if (thinking != null && !run.status().computerToMove()) {
      thinking = null;
      run.stopThinking();
    }
  }

  /** Returns what to tell the player while it thinks about a hint. */
  Optional<String> progress() {
    return thinking == null || !isHinting()
        ? Optional.empty()
        : Optional.of("Thinking… " + thinking + "  (Esc cancels)");
  }

  long nextWake() {
    if (!isHinting() && !run.status().computerToMove()) {
      return Clock.NEVER;
    }
    return adviser.hasPlan() ? moveAt : thinking == null ? clock.now() : pollAt;
  }

  /** Plays the next move, or sees how the thinking about it is getting on. */
  void wake() {
    if (nextWake() == Clock.NEVER) {
      return;
    } else if (!adviser.hasPlan()) {
      Thought thought = adviser.think(false);
      thinking = thought.plan() == null ? thought.progress() : null;
      pollAt = clock.now() + POLL_MILLIS;
      hintsWanted = thinking != null || adviser.hasPlan() ? hintsWanted : 0;
      return;
    }
    hintsWanted -= run.status().computerToMove() ? 0 : 1;
    try {
      adviser.playPlanned();
    } catch (BadInput e) {
      throw ActivityFailure.of(e).during(run.launch()).outsideTheLog();
    }
    moveAt = clock.now() + (run.status().computerToMove() ? COMPUTER_PACE : SOLUTION_PACE);
  }
}
