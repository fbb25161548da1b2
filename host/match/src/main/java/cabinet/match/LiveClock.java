package cabinet.match;

import cabinet.api.BadInput;
import cabinet.api.Outcome;
import cabinet.api.seats.Seated;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Run;
import cabinet.engine.run.Status;

/** Turns real time into game time, unless it is paused, counting down or waiting for a move. */
final class LiveClock {
  /** Being later than this for a tick is a stall, whose time is dropped. */
  private static final int STALL_MILLIS = 250;

  private static final int COUNT_FROM = 3;
  private static final int MILLIS_PER_COUNT = 500;

  private final Run run;
  private final Clock clock;
  private final ConsentTrap disk;
  private boolean running;
  private boolean paused = true;
  private boolean hasBeenPaused;
  private boolean waitsForMove;
  private long caughtUpAt;
  private int countdown;
  private long nextCountAt;

  LiveClock(Run run, Clock clock, ConsentTrap disk) {
    this.disk = disk;
    this.run = run;
    this.clock = clock;
    waitsForMove = run.launch().info().waitsForFirstMove();
  }

  boolean isRunning() {
    return running;
  }

  /** Returns whether it has been stopped, or has never been told to run. */
  boolean isPaused() {
    return paused;
  }

  boolean waitsForMove() {
    return waitsForMove;
  }

  void waitForMove(boolean waits) {
    waitsForMove = waits;
  }

  /** Ends a pause. It runs after any count-down, unless it waits for a move. */
  void resume() {
    paused = false;
    waitsForMove &= run.status().now() == 0 || !hasBeenPaused;
    if (!waitsForMove) {
      startWithNotice();
    }
  }

  /** Returns whether a move would start it. One of several seats cuts no count-down short. */
  boolean startsOnMove(int seat) {
    if (seat == Seated.EVERY_SEAT) {
      return waitsForMove || countdown > 0;
    }
    return !paused && (waitsForMove || (countdown > 0 && run.status().seatCount() == 1));
  }

  void start() {
    waitsForMove = false;
    countdown = 0;
    running = true;
    caughtUpAt = clock.now();
  }

  /** Starts after a count-down if the game is under way and on the clock, and otherwise at once. */
  private void startWithNotice() {
    if (hasBeenPaused && run.status().isOnTheClock() && run.status().now() > 0) {
      countdown = COUNT_FROM;
      nextCountAt = clock.now() + MILLIS_PER_COUNT;
    } else {
      start();
    }
  }

  /** Returns the number that the count-down is at, or 0. */
  int countdown() {
    return countdown;
  }

  long nextCountAt() {
    return countdown > 0 ? nextCountAt : Clock.NEVER;
  }

  void count() {
    nextCountAt = clock.now() + MILLIS_PER_COUNT;
    if (--countdown == 0) {
      start();
    }
  }

  void stop() {
    countdown = 0;
    if (run.status().isOnTheClock()) {
      catchUp();
    }
    running = false;
    paused = true;
    hasBeenPaused = true;
  }

  long nextWake() {
    Status status = run.status();
    return running && status.isOnTheClock() ? caughtUpAt + status.millisToNext() : Clock.NEVER;
  }

  /**
   * Catches up before a step. If nothing has fallen due, it returns the time that has passed
   * instead, which the caller sends together with its step.
   */
  long catchUpOrHandOver() {
    long now = clock.now();
    Status status = run.status();
    if (!running
        || now >= nextWake()
        || status.outcome() != Outcome.PLAYING
        || status.computerToMove()) {
      catchUp();
      return 0;
    }
    long passed = now - caughtUpAt;
    caughtUpAt = now;
    return passed;
  }

  /** Lets the real time that has passed go by in the game. */
  void catchUp() {
    long now = clock.now();
    long passed = now - caughtUpAt;
    boolean stalled = now - STALL_MILLIS > nextWake();
    caughtUpAt = now;
    try {
      if (running && run.status().outcome() == Outcome.PLAYING) {
        run.advance(stalled ? run.status().millisToNext() : passed);
      }
    } catch (BadInput e) {
      if (disk.mustAsk()) {
        return; // The tick comes again once the person has answered.
      }
      // A tick that is refused would only come again, and there is no move to take back.
      throw ActivityFailure.of(e).during(run.launch()).outsideTheLog();
    }
  }
}
