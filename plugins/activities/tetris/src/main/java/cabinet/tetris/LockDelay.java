package cabinet.tetris;

import cabinet.api.Context;
import cabinet.tetris.rules.Well;

/**
 * The time that one piece has between landing and locking. A move starts it again, at most fifteen
 * times; reaching a new lowest row gives all of those back.
 */
final class LockDelay {
  static final String TIMER = "lock";
  private static final int MILLIS = 500;
  private static final int RESETS = 15;

  private enum State {
    /** The piece has not landed at this depth, and moves are free. */
    FALLING,
    /** A move has earned a fresh delay, which begins as soon as the piece rests. */
    RESET,
    RUNNING,
    /** The delay is spent, so the piece locks as soon as it rests. */
    SPENT
  }

  private final Context context;
  private State state = State.FALLING;
  private int lowestRow = Integer.MIN_VALUE;
  private int resetsLeft;

  LockDelay(Context context) {
    this.context = context;
  }

  /** Notes that the player shifted or turned the piece. */
  void moved() {
    if (state != State.FALLING && resetsLeft > 0) {
      resetsLeft--;
      stop(State.RESET);
    }
  }

  /** Notes that the timer has run out. */
  void ranOut() {
    state = State.SPENT;
  }

  /** Follows the piece to where it is now, and returns whether it must lock there. */
  boolean follow(Well well) {
    if (well.piece().bottom() > lowestRow) {
      lowestRow = well.piece().bottom();
      resetsLeft = RESETS;
      stop(State.FALLING);
    }
    if (well.isResting() && (state == State.FALLING || state == State.RESET)) {
      state = State.RUNNING;
      context.startTimer(TIMER, MILLIS);
    }
    return state == State.SPENT && well.isResting();
  }

  private void stop(State next) {
    state = next;
    context.stopTimer(TIMER);
  }
}
