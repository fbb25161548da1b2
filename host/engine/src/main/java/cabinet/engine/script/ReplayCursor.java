package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.seats.Seated;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Playable;
import cabinet.engine.run.Run;
import cabinet.engine.run.Status;
import cabinet.engine.run.Step;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A place in a recording that can be moved both ways. Places are measured on a time line, on which
 * a wait takes its time and a move a fixed moment. Going back opens the recording again and plays
 * it up to there, so it needs nothing of the activity but that it is deterministic.
 */
public final class ReplayCursor implements AutoCloseable {
  /** The time before a move that a script made with no wait. */
  private static final int MOVE_MILLIS = 160;

  /** A player's thinking time is cut to this where nothing happens in it. */
  private static final int LONGEST_PAUSE = 700;

  private final Supplier<ScriptReader> source;
  private final Playable activity;
  private final boolean keepsRealTime;
  private Playback playback;
  private long length = -1;

  private @Nullable ScriptLine line;
  private @Nullable Step step;
  private long timesLeft;
  private long waited;
  private boolean afterWait;

  /** Where on the time line the next step begins. */
  private long stepStart;

  private long lastMoveStart;
  private long lastMoveEnd;

  /**
   * Opens a recording at its start.
   *
   * @throws BadInput if it is not one that can be played
   */
  public ReplayCursor(Supplier<ScriptReader> source, Playable activity) {
    this.source = source;
    this.activity = activity;
    playback = new Playback(source.get(), activity);
    keepsRealTime = run().status().isOnTheClock();
    fetch();
  }

  public Run run() {
    return playback.run();
  }

  public boolean isAtEnd() {
    return line == null;
  }

  /** Returns the present place on the time line, in milliseconds. */
  public long position() {
    return stepStart + (waited == 0 ? 0 : (long) ((double) waited / waitMillis() * span(step)));
  }

  /** Returns the length of the time line. It stops short at a line that cannot be read. */
  public long length() {
    if (length < 0) {
      length = 0;
      try (ScriptReader reader = source.get()) {
        boolean wasWait = false;
        for (ScriptLine each = reader.next(); each != null; each = reader.next()) {
          if (each.times() > 0) {
            Step its = each.step();
            double rest =
                (double) (each.times() - 1) * (double) span(its, its != null && its.isWait());
            length =
                (long)
                    Math.min((double) Status.LATEST, (double) (length + span(its, wasWait)) + rest);
            wasWait = its != null && its.isWait();
          }
        }
      } catch (BadInput e) {
        // Playing up to that line reports it.
      }
    }
    return length;
  }

  private long span(@Nullable Step step) {
    return span(step, afterWait);
  }

  /** Returns the room that a step takes on the time line. A move takes some, to have a place. */
  private long span(@Nullable Step step, boolean followsWait) {
    if (step != null && step.isWait()) {
      return Math.min(step.millis(), keepsRealTime ? Status.LATEST : LONGEST_PAUSE);
    }
    boolean drags = step != null && step.origin() == ActionOrigin.DRAG;
    return followsWait ? 1 : drags ? MOVE_MILLIS / 8 : MOVE_MILLIS;
  }

  private boolean isWaitNext() {
    return step != null && step.isWait();
  }

  private long waitMillis() {
    return step == null ? 0 : step.millis();
  }

  /** Returns the milliseconds to show the present state for, at normal speed. */
  public long delay() {
    if (!isWaitNext()) {
      return afterWait ? 0 : span(step);
    }
    return run().status().isOnTheClock() ? toNextTick() : Math.min(toNextTick(), LONGEST_PAUSE);
  }

  private long toNextTick() {
    Status status = run().status();
    long left = waitMillis() - waited;
    return status.isOnTheClock() ? Math.min(left, status.millisToNext()) : left;
  }

  /** Plays one move, or waits as far as the next tick. */
  public void stepForward() {
    if (!isAtEnd()) {
      advance(isWaitNext() ? toNextTick() : 0);
      playback.flush();
    }
  }

  /** Goes back by one tick, or to just before the last move. */
  public void stepBack() {
    int tick = keepsRealTime ? run().status().tickMillis() : 0;
    boolean waitedSinceMove = tick > 0 && position() > lastMoveEnd;
    seek(waitedSinceMove ? Math.max(lastMoveEnd, position() - tick) : lastMoveStart);
  }

  /** Goes to a place on the time line, or to the last one before it that a move does not span. */
  public void seek(long target) {
    if (target < position() || target == 0) {
      rewind();
    }
    while (!isAtEnd() && span(step) <= target - stepStart) {
      advance(waitMillis() - waited);
    }
    if (isWaitNext() && target > position()) {
      advance((long) ((double) (target - stepStart) / span(step) * waitMillis()) - waited);
    }
    playback.flush();
    run().news().drop();
  }

  private void rewind() {
    Playback fresh = new Playback(source.get(), activity);
    playback.close();
    playback = fresh;
    stepStart = 0;
    lastMoveStart = 0;
    lastMoveEnd = 0;
    waited = 0;
    afterWait = false;
    fetch();
  }

  /** Queues the next move, or so much of the next wait. */
  private void advance(long millis) {
    ScriptLine present = Objects.requireNonNull(line);
    if (isWaitNext()) {
      if (waited == 0 && millis < waitMillis()) {
        playback.checkWait(present.number(), waitMillis());
      }
      playback.queue(
          new ScriptLine(present.number(), 1, Seated.EVERY_SEAT, Action.of("wait " + millis)));
      waited += millis;
      if (waited < waitMillis()) {
        return;
      }
    } else {
      playback.queue(new ScriptLine(present.number(), 1, present.seat(), present.command()));
      lastMoveStart = stepStart;
      lastMoveEnd = stepStart + span(step);
    }
    stepStart = Math.min(Status.LATEST, stepStart + span(step));
    afterWait = isWaitNext();
    waited = 0;
    if (--timesLeft == 0) {
      fetch();
    }
  }

  private void fetch() {
    do {
      line = playback.nextLine();
    } while (line != null && line.times() == 0);
    step = line == null ? null : playback.stepOf(line);
    timesLeft = line == null ? 0 : line.times();
  }

  /** Checks the end against the recording's checksum, as {@link Playback#verify} does. */
  public void verify() {
    playback.verify();
  }

  @Override
  public void close() {
    playback.close();
  }
}
