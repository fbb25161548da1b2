package cabinet.engine.run;

import cabinet.api.BadInput;
import cabinet.api.Outcome;
import java.util.List;
import java.util.Set;

/**
 * How a run stands, apart from its scene and its facts.
 *
 * @param now game time, in milliseconds
 * @param nextDue the game time of the next tick or timer, or {@link Clock#NEVER}
 * @param tickMillis the interval between ticks, or 0
 * @param position a number that changes whenever an action, a timer or an undo may have changed the
 *     position
 * @param held the held actions whose keys are down
 */
public record Status(
    long now,
    long nextDue,
    int tickMillis,
    long position,
    Outcome outcome,
    List<String> held,
    Set<Flag> flags) {

  /** Game time stays low enough that sums of times cannot overflow. */
  public static final long LATEST = Long.MAX_VALUE / 4;

  public enum Flag {
    /** It takes no more actions. */
    OVER,
    CAN_UNDO,
    CAN_REDO,
    /** Its session gives advice. */
    ADVISED,
    COMPUTER_TO_MOVE,
    /** The seed has had a say. */
    USED_CHANCE
  }

  public boolean isOver() {
    return flags.contains(Flag.OVER);
  }

  public boolean canUndo() {
    return flags.contains(Flag.CAN_UNDO);
  }

  public boolean canRedo() {
    return flags.contains(Flag.CAN_REDO);
  }

  public boolean isAdvised() {
    return flags.contains(Flag.ADVISED);
  }

  /** Returns whether a hint can be asked for now. */
  public boolean hasHints() {
    return isAdvised() && !isOver();
  }

  public boolean computerToMove() {
    return flags.contains(Flag.COMPUTER_TO_MOVE);
  }

  /** Returns whether a tick or a timer is to come. */
  public boolean isOnTheClock() {
    return nextDue != Clock.NEVER && !computerToMove();
  }

  /** Returns the time to the next tick or timer, while it is on the clock. */
  public long millisToNext() {
    return nextDue - now;
  }

  /**
   * Checks a wait against the limits.
   *
   * @throws BadInput if it would fire too many ticks, or make game time overflow
   */
  public void checkWait(long millis) {
    if (isOnTheClock() && tickMillis > 0 && millis / tickMillis > Step.MOST_REPEATS) {
      throw tooManyTicks();
    } else if (millis > LATEST - now) {
      throw new BadInput("game time is limited to " + LATEST + " ms");
    }
  }

  public static BadInput tooManyTicks() {
    return new BadInput("one wait is limited to 10 million ticks; split it into several");
  }
}
