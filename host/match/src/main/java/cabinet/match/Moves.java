package cabinet.match;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Control;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import cabinet.engine.script.Script;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives the players' steps and typed lines to the run, with the time that has passed, and publishes
 * what came of each. It decides who is told of a refusal.
 */
final class Moves {
  private final Run run;
  private final LiveClock gameTime;
  private final AdviceRunner advice;
  private final Progress progress;
  private final ConsentTrap disk;
  private final Messages messages;
  private final Publisher publisher;

  /** Carries out typed lines, if the match is played in turns and not against the clock. */
  private @Nullable Script typedLines;

  Moves(
      Run run,
      LiveClock gameTime,
      AdviceRunner advice,
      Progress progress,
      ConsentTrap disk,
      Messages messages,
      Publisher publisher) {
    this.run = run;
    this.gameTime = gameTime;
    this.advice = advice;
    this.progress = progress;
    this.disk = disk;
    this.messages = messages;
    this.publisher = publisher;
  }

  /** Has time pass by typed lines from now on, and not by the clock. */
  void takeLines() {
    if (typedLines == null) {
      typedLines = Script.on(run, Adviser.USUAL_MILLIS);
    }
  }

  boolean isLive() {
    return typedLines == null;
  }

  /** Takes a step of whoever holds every seat. */
  void take(Step step) {
    if (publisher.isRevealing()) {
      publisher.endReveal();
      return;
    }
    try {
      move(Seated.EVERY_SEAT, step);
    } catch (BadInput e) {
      refused(e, () -> take(step));
    }
    afterMove();
  }

  /** Takes an action of one seat. Any player may let go of a key, even out of turn. */
  void take(int seat, Step step) {
    boolean plays = seat != Seated.ONLOOKER;
    boolean letsGo = step.origin() == ActionOrigin.RELEASE;
    if (run.status().isOver() || publisher.isRevealing()) {
      if (plays && !letsGo) {
        publisher.skipReveal(seat);
      }
    } else if (run.status().mayMove(seat) || (plays && letsGo)) {
      moveAt(seat, step.by(run.status().sender(seat)));
    } else if (!letsGo) {
      publisher.refuse(seat, plays ? "It is not your turn." : "You are only watching.");
    }
  }

  private void moveAt(int seat, Step step) {
    try {
      move(seat, step);
    } catch (BadInput e) {
      afterMove();
      publisher.refuse(seat, String.valueOf(e.getMessage()));
      return;
    }
    afterMove();
  }

  private void move(int seat, Step step) {
    boolean isAction = step.kind() == Step.Kind.ACTION;
    if (isAction && isLive() && gameTime.startsOnMove(seat) && startsPlay(seat, step)) {
      gameTime.start();
    }
    long passed = gameTime.catchUpOrHandOver();
    beforeMove(seat, !isAction);
    run.takeAfter(passed, step);
  }

  /** A setting starts no clock, and nor does a key that a seat lets go of as it leaves. */
  private boolean startsPlay(int seat, Step step) {
    for (Control control : run.launch().controls()) {
      if (control.isSetting() && Action.of(control.action()).is(Action.of(step.action()).name())) {
        return false;
      }
    }
    return seat == Seated.EVERY_SEAT || step.origin() != ActionOrigin.RELEASE;
  }

  void line(String line) {
    beforeMove(Seated.EVERY_SEAT, false);
    try {
      Objects.requireNonNull(typedLines, "a live match takes no lines").line(line);
    } catch (BadInput e) {
      refused(e, () -> line(line));
    } catch (ExpectationFailed e) {
      run.tell(String.valueOf(e.getMessage()));
      publisher.publish();
      throw e;
    }
    afterMove();
  }

  private void beforeMove(int seat, boolean alwaysClearsMessage) {
    progress.beforeMove();
    disk.beforeMove();
    messages.beforeMove(seat, alwaysClearsMessage);
  }

  private void refused(BadInput refusal, Runnable retry) {
    if (!disk.retryOnConsent(retry)) {
      run.tell(String.valueOf(refusal.getMessage()));
    }
  }

  private void afterMove() {
    advice.interrupt();
    publisher.publish();
  }
}
