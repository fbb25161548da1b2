package cabinet.engine.run;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.seats.Seated;
import cabinet.engine.text.PlainText;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * One entry of a run's log: an action, a wait, an undo, a redo, or a value that another run has
 * remembered meanwhile.
 *
 * @param action the action with its argument, for {@link Kind#ACTION}; the name and the value for
 *     {@link Kind#MEMORY}
 * @param millis the game time to let pass, for {@link Kind#WAIT}
 * @param seat the seat that sent an action, or {@link Seated#EVERY_SEAT}
 */
public record Step(Kind kind, ActionOrigin origin, String action, long millis, int seat) {
  /** The most ticks in one wait, and the most lines in one repeat. */
  public static final int MOST_REPEATS = 10_000_000;

  public static final String MEMORY_WORD = ":memory";
  public static final String SEAT_WORD = ":seat";

  public static final Step UNDO = new Step(Kind.UNDO, ActionOrigin.PERSON, "", 0, 0);
  public static final Step REDO = new Step(Kind.REDO, ActionOrigin.PERSON, "", 0, 0);

  public enum Kind {
    ACTION,
    WAIT,
    UNDO,
    REDO,
    MEMORY
  }

  public static Step action(ActionOrigin origin, String line) {
    return new Step(Kind.ACTION, origin, Action.of(PlainText.oneLine(line)).toString(), 0, 0);
  }

  public static Step waiting(long millis) {
    return new Step(Kind.WAIT, ActionOrigin.PERSON, "", millis, 0);
  }

  /** Returns the steps that change a memory. Shorter values go first, to stay within its limit. */
  public static List<Step> remembering(Map<String, String> changes) {
    return changes.entrySet().stream()
        .sorted(Comparator.comparingInt(change -> change.getValue().length()))
        .map(change -> memory(Memory.line(change.getKey(), change.getValue())))
        .toList();
  }

  private static Step memory(String line) {
    return new Step(Kind.MEMORY, ActionOrigin.PERSON, line, 0, 0);
  }

  /**
   * Reads a step from the form that {@link #toString} writes.
   *
   * @throws BadInput if a wait has no number, or an undo or a redo has an argument, or a seat is
   *     given anything but an action
   */
  public static Step of(Action line) {
    if (line.is("wait")) {
      return waiting(Options.number("wait", line.text(), 0, Long.MAX_VALUE));
    } else if (line.is("undo") || line.is("redo")) {
      return line.bare().is("undo") ? UNDO : REDO;
    } else if (line.is(MEMORY_WORD)) {
      return memory(line.text());
    } else if (line.is(SEAT_WORD)) {
      return ofSeat(Action.of(line.text()));
    }
    ActionOrigin origin = ActionOrigin.of(line.name());
    return action(origin, line.toString().substring(origin.prefix().length()));
  }

  /** Reads a seat's number and its action. */
  private static Step ofSeat(Action line) {
    int seat = seatNumber(line.name());
    Action rest = Action.of(line.text());
    Step step = rest.name().isEmpty() || rest.name().startsWith(":") ? null : of(rest);
    if (step == null || !step.isPersonsAction()) {
      throw new BadInput(SEAT_WORD + " needs a seat and a player's action, like: :seat 2 left");
    }
    return step.by(seat);
  }

  /**
   * Reads the number of a seat.
   *
   * @throws BadInput if no game has such a seat
   */
  public static int seatNumber(String word) {
    return (int) Options.number(SEAT_WORD, word, 1, Seated.MOST_SEATS);
  }

  /** Returns whether it is an action that a person's keys or pointer can give. */
  public boolean isPersonsAction() {
    return kind == Kind.ACTION && origin != ActionOrigin.COMPUTER && origin != ActionOrigin.HINT;
  }

  /** Returns this action as one of a seat. */
  public Step by(int sender) {
    return sender == seat ? this : new Step(kind, origin, action, millis, sender);
  }

  public boolean isWait() {
    return kind == Kind.WAIT;
  }

  /** Returns it as a line of a script. */
  @Override
  public String toString() {
    if (kind == Kind.ACTION) {
      String line = origin == ActionOrigin.PERSON ? action : origin.prefix() + action;
      return seat == Seated.EVERY_SEAT ? line : SEAT_WORD + " " + seat + " " + line;
    } else if (kind == Kind.MEMORY) {
      return MEMORY_WORD + " " + action;
    }
    return isWait() ? "wait " + millis : kind == Kind.UNDO ? "undo" : "redo";
  }
}
