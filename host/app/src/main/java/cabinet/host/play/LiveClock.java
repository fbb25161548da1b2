package cabinet.host.play;

import cabinet.api.Outcome;
import cabinet.engine.input.Keyboard;
import cabinet.engine.run.Run;
import cabinet.host.live.Arcade;

/** Turns wall time into game time. */
final class LiveClock {
  /** Being later than this for a tick is a stall, whose time is dropped. */
  private static final int STALL_MILLIS = 250;

  private final Run run;
  private boolean running;
  private long caughtUpAt;

  LiveClock(Run run) {
    this.run = run;
  }

  boolean isRunning() {
    return running;
  }

  void start() {
    running = true;
    caughtUpAt = Arcade.now();
  }

  void stop() {
    if (run.isOnTheClock()) {
      catchUp();
    }
    running = false;
  }

  long nextWake() {
    return running && run.isOnTheClock() ? caughtUpAt + run.millisToNext() : Keyboard.NEVER;
  }

  void catchUp() {
    long now = Arcade.now();
    long passed = now - caughtUpAt;
    boolean stalled = now - STALL_MILLIS > nextWake();
    caughtUpAt = now;
    if (running && run.outcome() == Outcome.PLAYING) {
      run.advance(stalled ? run.millisToNext() : passed);
    }
  }
}
