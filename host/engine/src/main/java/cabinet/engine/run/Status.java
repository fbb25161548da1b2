package cabinet.engine.run;

import cabinet.api.BadInput;
import cabinet.api.Outcome;
import cabinet.api.seats.Seated;
import java.util.ArrayList;
import java.util.EnumSet;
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
 * @param held the held actions whose keys are down, at the keyboard that holds every seat
 * @param seats how each seat stands, from seat 1. It is empty unless the session is {@link Seated}
 */
public record Status(
    long now,
    long nextDue,
    int tickMillis,
    long position,
    Outcome outcome,
    List<String> held,
    Set<Flag> flags,
    List<SeatStatus> seats) {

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

  /**
   * How one seat stands.
   *
   * @param mayMove what the session says, whether or not the run is over
   * @param held the held actions whose keys are down there
   */
  public record SeatStatus(boolean mayMove, List<String> held) {}

  /** Returns how many people play. */
  public int seatCount() {
    return Math.max(1, seats.size());
  }

  /** Returns whether an action of a seat would be taken now. An onlooker's never is. */
  public boolean mayMove(int seat) {
    if (isOver() || computerToMove() || seat < 0 || seat > seatCount()) {
      return false;
    }
    return sender(seat) == Seated.EVERY_SEAT || seats.get(seat - 1).mayMove();
  }

  /** Returns the seat that a seat's actions carry: whoever holds the only one holds every seat. */
  public int sender(int seat) {
    return seat == 1 && seatCount() == 1 ? Seated.EVERY_SEAT : seat;
  }

  /** Returns the seat whose scene a seat sees. Without seats, everybody sees the same one. */
  public int viewpoint(int seat) {
    return seats.isEmpty() ? Seated.EVERY_SEAT : sender(seat);
  }

  /**
   * Returns what one seat or an onlooker may know of it: no keys but its own. Hints are for a
   * person who holds every seat, and an onlooker cannot undo.
   */
  public Status seenBy(int seat) {
    if (sender(seat) == Seated.EVERY_SEAT) {
      return this;
    }
    Set<Flag> own = EnumSet.noneOf(Flag.class);
    own.addAll(flags);
    own.remove(Flag.ADVISED);
    if (seat == Seated.ONLOOKER) {
      own.remove(Flag.CAN_UNDO);
      own.remove(Flag.CAN_REDO);
    }
    List<SeatStatus> turns = new ArrayList<>();
    for (SeatStatus each : seats) {
      turns.add(new SeatStatus(each.mayMove(), List.of()));
    }
    List<String> keys = seat == Seated.ONLOOKER ? List.of() : seats.get(seat - 1).held();
    return new Status(now, nextDue, tickMillis, position, outcome, keys, own, turns);
  }

  /** Returns the steps that let go of every key that is down, at every seat. */
  public List<Step> releases() {
    List<Step> steps = new ArrayList<>();
    for (int seat = 0; seat <= seats.size(); seat++) {
      for (String action : seat == 0 ? held : seats.get(seat - 1).held()) {
        steps.add(Step.action(ActionOrigin.RELEASE, action).by(seat));
      }
    }
    return steps;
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
