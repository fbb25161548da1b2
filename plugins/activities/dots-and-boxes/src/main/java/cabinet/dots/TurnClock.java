package cabinet.dots;

import cabinet.api.Context;
import cabinet.api.Outcome;

/** The time that a turn has left, and the flash that follows when it runs out. */
final class TurnClock {
  private static final String TURN = "turn";
  private static final String FLASH = "flash";
  private static final int FLASH_MILLIS = 400;
  private static final int REDRAW_MILLIS = 250;

  private final Context context;
  private final long limit;

  TurnClock(Context context, int seconds) {
    this.context = context;
    this.limit = seconds * 1000L;
  }

  /** Returns whether turns have a limit at all. */
  boolean isSet() {
    return limit > 0;
  }

  /** Gives the mover a full turn. */
  void restart() {
    if (isSet()) {
      context.startTimer(TURN, limit);
      // The ticks do nothing but have the time drawn again.
      context.tickEvery(REDRAW_MILLIS);
    }
  }

  /** Takes a timer that ran out, and returns whether it ended the turn. */
  boolean expire(String timer) {
    if (!timer.equals(TURN)) {
      return false;
    }
    context.startTimer(FLASH, FLASH_MILLIS);
    restart();
    return true;
  }

  long millisLeft() {
    return isRunning() ? context.timeLeft(TURN) : limit;
  }

  double shareLeft() {
    return (double) millisLeft() / limit;
  }

  boolean isFlashing() {
    return isRunning() && context.timeLeft(FLASH) > 0;
  }

  private boolean isRunning() {
    return context.outcome() == Outcome.PLAYING;
  }
}
