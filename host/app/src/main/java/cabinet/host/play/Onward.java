package cabinet.host.play;

import cabinet.api.Outcome;
import cabinet.engine.run.Run;
import cabinet.host.lists.Dialog;
import cabinet.host.live.Arcade;
import java.util.Map;

/** The ways from one run to another: restarting, the next level, and the level browser. */
final class Onward {
  private final Arcade arcade;
  private final PlayScreen play;
  private final Run run;
  private final Request again;
  private final Levels levels;
  private final int level;
  private boolean givenUp;

  Onward(Arcade arcade, PlayScreen play, Run run, Request request, Levels levels) {
    this.arcade = arcade;
    this.play = play;
    this.run = run;
    this.levels = levels;
    again = request.sequel(run.launch().options());
    level = levels.number(again.options());
  }

  boolean hasLevels() {
    return !levels.all().isEmpty();
  }

  boolean hasNext() {
    return run.outcome() != Outcome.LOST && levels.after(level) > 0;
  }

  boolean isPlaying(int number) {
    return number == level && !run.isOver();
  }

  /** Returns whether a restart has taken the run's place. */
  boolean isGivenUp() {
    return givenUp;
  }

  void restart() {
    if (Progress.isWork(run)) {
      arcade.push(
          new Dialog(arcade, play::veiled, "Start again?", "This work stays among the saved runs.")
              .answer("No, go on", () -> {})
              .answer("Yes, start again", this::startAgain));
    } else {
      startAgain();
    }
  }

  private void startAgain() {
    // Closing the screen asks this, and the new run may fail to start.
    givenUp = true;
    givenUp = open(again.options(), Opening.Saved.IGNORE);
  }

  void next() {
    if (levels.after(level) > 0) {
      open(Levels.choose(again.options(), levels.after(level)), Opening.Saved.OFFER);
    }
  }

  void browse() {
    if (hasLevels()) {
      arcade.push(new LevelBrowser(arcade, again, levels, play));
    }
  }

  private boolean open(Map<String, String> options, Opening.Saved saved) {
    return Opening.from(arcade, play, /* replace= */ true, again.with(options), saved);
  }
}
