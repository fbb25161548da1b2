package cabinet.host.play;

import cabinet.api.abilities.Plan;
import cabinet.engine.input.Keyboard;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Run;
import cabinet.engine.run.Thought;
import cabinet.host.live.Arcade;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hints and the computer's moves in live play: thought on another thread, and played at a pace. */
final class Thinking {
  private static final int COMPUTER_PACE = 350;
  private static final int SOLUTION_PACE = 90;
  private static final int PROGRESS_MILLIS = 200;

  private final Arcade arcade;
  private final Run run;
  private final Adviser adviser;
  private @Nullable Thought thought;
  private long thoughtAbout;
  private int hintsWanted;
  private long nextAt;

  Thinking(Arcade arcade, Run run) {
    this.arcade = arcade;
    this.run = run;
    adviser = new Adviser(run, Thought.USUAL_MILLIS);
  }

  boolean isAvailable() {
    return adviser.isAvailable() && !run.isOver();
  }

  /** Asks for one more hint, or for all of them. */
  void hint(boolean all) {
    if (isAvailable() && !run.computerToMove()) {
      hintsWanted = all ? Integer.MAX_VALUE : Math.max(hintsWanted, Math.min(hintsWanted, 8) + 1);
      nextAt = Arcade.now();
    }
  }

  boolean isHinting() {
    return hintsWanted > 0 && !run.isOver();
  }

  /** A person has acted: hints stop, and so does any thought about a position that has gone. */
  void interrupt() {
    hintsWanted = 0;
    nextAt = Arcade.now() + COMPUTER_PACE;
    if (!run.computerToMove() || thoughtAbout != adviser.position()) {
      cancel();
    }
  }

  void cancel() {
    if (thought != null) {
      thought.cancel();
      thought = null;
    }
  }

  /** Returns what to tell the player while it thinks about a hint. */
  Optional<String> status() {
    return thought == null || !isHinting()
        ? Optional.empty()
        : Optional.of("Thinking… " + thought.progress() + "  (Esc cancels)");
  }

  long nextWake() {
    if (!isHinting() && !run.computerToMove()) {
      return Keyboard.NEVER;
    }
    return thought != null || adviser.hasPlan() ? nextAt : Arcade.now();
  }

  /** Plays the next move, or starts to think about it. */
  void wake() {
    if (thought != null) {
      nextAt = Math.max(nextAt, Arcade.now() + PROGRESS_MILLIS);
    } else if (!adviser.hasPlan()) {
      think();
    } else {
      hintsWanted -= run.computerToMove() ? 0 : 1;
      adviser.playPlanned();
      nextAt = Arcade.now() + (run.computerToMove() ? COMPUTER_PACE : SOLUTION_PACE);
    }
  }

  private void think() {
    Thought begun = adviser.thought();
    thought = begun;
    thoughtAbout = adviser.position();
    Thread thread = new Thread(() -> thinkAndPost(begun), "cabinet-advice");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler(
        (dead, failure) ->
            arcade.post(
                () -> {
                  if (!begun.isCancelled()) {
                    throw new IllegalStateException("its advice failed: " + failure, failure);
                  }
                }));
    thread.start();
  }

  private void thinkAndPost(Thought begun) {
    Plan plan = begun.think();
    arcade.post(
        () -> {
          if (begun.isCancelled()) {
            return;
          }
          thought = null;
          if (thoughtAbout == adviser.position()) {
            adviser.adopt(plan);
            hintsWanted = adviser.hasPlan() ? hintsWanted : 0;
            nextAt = run.computerToMove() ? nextAt : Arcade.now();
          }
        });
  }
}
