package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.Expectation;
import cabinet.engine.run.Options;
import cabinet.engine.run.Step;
import cabinet.engine.text.Suggestions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of a script's body.
 *
 * @param number its number in its file, from 1
 * @param times how often its {@code repeat}s have it carried out
 * @param seat the seat that its {@code :seat} names, or {@link Seated#EVERY_SEAT}
 * @param command the line without those
 */
public record ScriptLine(int number, long times, int seat, Action command) {
  public static final String COMPARE = ":compare";
  public static final String CHECK = ":check";

  private static final int DEEPEST = 16;
  private static final String ONLOOKER = "onlooker";

  /** Returns whether a line is blank or a comment. */
  public static boolean isEmpty(String text) {
    return text.isBlank() || text.stripLeading().startsWith("#");
  }

  /**
   * Reads a line that is not {@linkplain #isEmpty empty}.
   *
   * @throws BadInput if it has a {@code repeat} or a {@code :seat} that is malformed or past a
   *     limit
   */
  public static ScriptLine parse(int number, String text) {
    Action command = Action.of(text);
    long times = 1;
    int seat = Seated.EVERY_SEAT;
    for (int depth = 1; command.is("repeat") || command.is(Step.SEAT_WORD); depth++) {
      Action rest = Action.of(command.text());
      if (command.is(Step.SEAT_WORD)) {
        if (seat != Seated.EVERY_SEAT) {
          throw new BadInput("a line can name only one seat");
        }
        seat = rest.is(ONLOOKER) ? Seated.ONLOOKER : Step.seatNumber(rest.name());
        command = Action.of(rest.text());
        continue;
      } else if (depth > DEEPEST) {
        throw new BadInput("repeat is limited to " + DEEPEST + " levels of nesting");
      } else if (rest.text().isEmpty()) {
        throw new BadInput("repeat needs a count and a line, like: repeat 3 left");
      }
      long count = Options.number("repeat", rest.name(), 0, Long.MAX_VALUE);
      if (count > Step.MOST_REPEATS || times * count > Step.MOST_REPEATS) {
        throw new BadInput("one repeat is limited to 10 million lines");
      }
      times *= count;
      command = Action.of(rest.text());
    }
    ScriptLine line = new ScriptLine(number, times, seat, command);
    if (seat != Seated.EVERY_SEAT && !line.canHaveSeat()) {
      throw new BadInput(
          ":seat goes before a player's action, a key, a click or an expect, like: :seat 2 left");
    }
    return line;
  }

  private boolean canHaveSeat() {
    if (isExpectation() || isInput()) {
      return true;
    } else if (isAdvice()
        || command.name().isEmpty()
        || "@:#".indexOf(command.name().charAt(0)) >= 0) {
      return false;
    }
    return Step.of(command).isPersonsAction();
  }

  /** Returns it as a line of a seat, unless it names one or is nobody's, as a wait is. */
  public ScriptLine orAt(int other) {
    boolean takes = other != Seated.EVERY_SEAT && seat == Seated.EVERY_SEAT && canHaveSeat();
    return takes ? new ScriptLine(number, times, other, command) : this;
  }

  public boolean isExpectation() {
    return command.is("expect");
  }

  /** Returns whether it asks for advice. */
  boolean isAdvice() {
    return command.is("hint") || command.is("auto");
  }

  /** Returns whether it uses the keyboard or the pointer. */
  public boolean isInput() {
    return command.name().startsWith(":") && InputLine.NAMES.contains(command.name());
  }

  /** Returns whether it is one of the lines that only a marker can carry out. */
  public boolean needsMarker() {
    return command.is(COMPARE) || command.is(CHECK);
  }

  /**
   * Returns the step that it stands for, or null if it is a line of any other kind.
   *
   * @throws BadInput if it is malformed
   */
  public @Nullable Step step() {
    if (command.name().startsWith("@")) {
      throw new BadInput("set-up lines such as @seed must stand at the top of a script");
    } else if (isExpectation() || isAdvice() || isInput() || needsMarker()) {
      return null;
    } else if (command.name().startsWith(":") && !command.is(Step.MEMORY_WORD)) {
      List<String> known = new ArrayList<>(InputLine.NAMES);
      known.addAll(List.of(COMPARE, CHECK, Step.SEAT_WORD));
      throw Suggestions.unknown("line", command.name(), known);
    }
    return Step.of(command).by(seat);
  }

  /**
   * Checks all that can be checked without an activity, and returns any {@linkplain
   * Expectation#doubt doubt} that remains.
   *
   * @throws BadInput if no activity could carry it out
   */
  public Optional<String> checkForm() {
    if (isExpectation()) {
      return new Expectation(command.text()).doubt();
    } else if (isInput()) {
      InputLine.parse(command);
    } else if (isAdvice()) {
      command.bare();
    } else {
      step();
    }
    return Optional.empty();
  }

  /** Returns it as it could be written. */
  @Override
  public String toString() {
    String who = seat == Seated.ONLOOKER ? ONLOOKER : Integer.toString(seat);
    return (times == 1 ? "" : "repeat " + times + " ")
        + (seat == Seated.EVERY_SEAT ? "" : Step.SEAT_WORD + " " + who + " ")
        + command;
  }
}
