package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.engine.facts.Expectation;
import cabinet.engine.facts.Unmet;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Options;
import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import cabinet.engine.run.Thought;

/** Carries out the lines of a script on a run. */
public final class Script {
  private static final int DEEPEST = 16;

  private final Run run;
  private final Adviser adviser;
  private final boolean opponentMoves;
  private int expectations;

  private Script(Run run, long thinkMillis, boolean opponentMoves) {
    this.run = run;
    this.adviser = new Adviser(run, thinkMillis);
    this.opponentMoves = opponentMoves;
  }

  /** Returns a script in which a computer opponent finishes its moves before each line. */
  public static Script on(Run run, long thinkMillis) {
    Script script = new Script(run, thinkMillis, true);
    script.opponent();
    return script;
  }

  /** Returns a script for a recording, which holds the computer's moves already. */
  public static Script recorded(Run run) {
    return new Script(run, Thought.USUAL_MILLIS, false);
  }

  /** Returns whether a line is blank or a comment. */
  public static boolean isEmpty(String line) {
    return line.isBlank() || line.stripLeading().startsWith("#");
  }

  /** Returns how many {@code expect} lines have been checked. */
  public int expectations() {
    return expectations;
  }

  /**
   * Carries out one line.
   *
   * @throws BadInput if it makes no sense
   * @throws Unmet if it is an expectation that fails
   */
  public void line(String text) {
    if (isEmpty(text)) {
      return;
    }
    Repeat repeat = Repeat.of(text);
    if (!repeat.line().is("expect")) {
      run.clearMessage();
    }
    for (long i = 0; i < repeat.times(); i++) {
      once(repeat.line());
      opponent();
    }
  }

  /** A line without its {@code repeat}s, and how often they have it carried out. */
  public record Repeat(long times, Action line) {
    public static Repeat of(String text) {
      Action line = Action.of(text);
      long times = 1;
      for (int depth = 1; line.is("repeat"); depth++) {
        Action rest = Action.of(line.text());
        if (depth > DEEPEST) {
          throw new BadInput("repeat is limited to " + DEEPEST + " levels of nesting");
        } else if (rest.text().isEmpty()) {
          throw new BadInput("repeat needs a count and a line, like: repeat 3 left");
        }
        long count = Options.number("repeat", rest.name(), 0, Long.MAX_VALUE);
        if (count > Run.MOST_STEPS || times * count > Run.MOST_STEPS) {
          throw new BadInput("one repeat is limited to 10 million lines");
        }
        times *= count;
        line = Action.of(rest.text());
      }
      return new Repeat(times, line);
    }
  }

  private void once(Action line) {
    switch (line.name()) {
      case "wait" -> pass(Options.number("wait", line.text(), 0, Long.MAX_VALUE));
      case "expect" -> {
        expectations++;
        Expectation.check(line.text(), run.facts());
      }
      case "undo", "redo", "hint", "auto" -> word(line);
      default -> {
        if (line.name().startsWith("@")) {
          throw new BadInput("set-up lines such as @seed must stand at the top of a script");
        }
        Source source = Source.of(line.name());
        run.act(source, line.toString().substring(source.mark().length()));
      }
    }
  }

  private void word(Action line) {
    if (!line.text().isEmpty()) {
      throw line.expected("no argument");
    } else if (line.is("undo")) {
      run.undo();
    } else if (line.is("redo")) {
      run.redo();
    } else {
      for (int left = line.is("auto") ? Run.MOST_STEPS : 1; left > 0 && adviser.play(); left--) {
        opponent();
      }
    }
  }

  /** A time-out can hand the turn to the computer in the middle of a wait. */
  private void pass(long millis) {
    long left = millis;
    boolean interrupted;
    do {
      long before = run.now();
      run.advance(left);
      left -= run.now() - before;
      interrupted = opponentMoves && run.computerToMove();
      opponent();
    } while (interrupted && left > 0);
  }

  private void opponent() {
    if (opponentMoves) {
      adviser.finishComputersTurn();
    }
  }
}
