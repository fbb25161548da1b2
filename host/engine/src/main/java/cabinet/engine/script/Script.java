package cabinet.engine.script;

import cabinet.api.BadInput;
import cabinet.api.render.Frame;
import cabinet.api.scene.Scene;
import cabinet.api.seats.Seated;
import cabinet.engine.facts.Expectation;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.Observed;
import cabinet.engine.run.Adviser;
import cabinet.engine.run.Applied;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Run;
import cabinet.engine.run.Step;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Carries out the lines of a script on a run. */
public final class Script {
  /** The most steps that are sent to a worker in one request. */
  static final int BATCH = 2048;

  private static final long LONGEST_WITH_KEY = 3_600_000;

  private final Run run;
  private final Adviser adviser;
  private final boolean opponentMoves;
  private final Map<Integer, ScriptedPlayer> players = new LinkedHashMap<>();
  private int lastSeat = Seated.EVERY_SEAT;

  private Script(Run run, long thinkMillis, boolean opponentMoves) {
    this.run = run;
    this.adviser = new Adviser(run, thinkMillis);
    this.opponentMoves = opponentMoves;
  }

  /** Returns a script in which a computer opponent finishes its moves before each line. */
  public static Script on(Run run, long thinkMillis) {
    Script script = new Script(run, thinkMillis, true);
    script.letOpponentMove();
    return script;
  }

  /** Returns a script for a recording, which holds the computer's moves already. */
  static Script recorded(Run run) {
    return new Script(run, Adviser.USUAL_MILLIS, false);
  }

  /**
   * Returns a seat's keyboard and pointer. This draws the run, which a script of actions never
   * does.
   */
  public ScriptedPlayer player(int seat) {
    ScriptedPlayer player = players.get(seat);
    if (player == null) {
      player = new ScriptedPlayer(run, this, seat);
      players.put(seat, player);
    }
    return player;
  }

  /** Returns the screen: that of the last seat which a line named, or else the usual one. */
  public Frame.Builder frame() {
    return player(lastSeat).frame();
  }

  /**
   * Carries out one line of text.
   *
   * @throws BadInput if it makes no sense
   * @throws ExpectationFailed if it is an expectation that fails
   */
  public void line(String text) {
    if (!ScriptLine.isEmpty(text)) {
      line(ScriptLine.parse(0, text));
    }
  }

  /** Carries out a line that a reader gave, and names its place in whatever goes wrong. */
  public void line(ScriptLine line, ScriptReader from) {
    try {
      line(line);
    } catch (BadInput | ExpectationFailed e) {
      throw from.at(line.number(), e);
    }
  }

  /** Carries out one line, as {@link #line(String)} does. */
  public void line(ScriptLine line) {
    if (line.needsMarker()) {
      throw new BadInput(line.command().name() + " works only under cabinet test and cabinet mark");
    } else if (!line.isExpectation()) {
      run.clearMessage();
    }
    if (line.seat() != Seated.EVERY_SEAT && line.seat() <= run.status().seatCount()) {
      lastSeat = line.seat();
    }
    Step step = line.times() == 0 ? null : line.step();
    if (step != null && line.times() > 1 && !run.status().isAdvised() && !isKeyRepeating()) {
      repeat(step, line.times());
      return;
    }
    for (long i = 0; i < line.times(); i++) {
      if (line.isExpectation()) {
        new Expectation(line.command().text()).check(seenBy(line.seat()));
      } else if (line.isInput()) {
        player(line.seat()).perform(InputLine.parse(line.command()));
      } else if (step == null) {
        playAdvice(line.command().bare().is("auto") ? Step.MOST_REPEATS : 1);
      } else if (step.isWait()) {
        passWithKeys(step.millis());
      } else {
        run.take(step);
      }
      letOpponentMove();
    }
  }

  private Observed seenBy(int seat) {
    return seat == Seated.EVERY_SEAT ? run : new AtSeat(run, run.scene(seat));
  }

  /** A run's facts, with the picture of one seat. */
  private record AtSeat(Run run, Scene scene) implements Observed {
    @Override
    public FactSheet facts() {
      return run.facts();
    }

    @Override
    public String title() {
      return run.title();
    }
  }

  /** Takes a step that the player's input gave rise to. */
  void take(Step step) {
    run.take(step);
    letOpponentMove();
  }

  /**
   * With no opponent to answer each, many steps go in one request. After one is ignored, all are.
   */
  private void repeat(Step step, long times) {
    for (long left = times; left > 0; left -= BATCH) {
      int count = (int) Math.min(left, BATCH);
      Applied applied = run.takeAll(Collections.nCopies(count, step));
      if (applied.refusal() != null) {
        throw new BadInput(applied.refusal());
      } else if (applied.taken() < count) {
        return;
      }
    }
  }

  private void playAdvice(int most) {
    for (int left = most; left > 0 && adviser.play(); left--) {
      letOpponentMove();
    }
  }

  private boolean isKeyRepeating() {
    return millisToRepeat() != Clock.NEVER;
  }

  private long millisToRepeat() {
    long least = Clock.NEVER;
    for (ScriptedPlayer player : players.values()) {
      least = Math.min(least, player.millisToRepeat());
    }
    return least;
  }

  /** Lets time pass, with the repeats of any key that is down. */
  private void passWithKeys(long millis) {
    long left = millis;
    if (isKeyRepeating() && millis > LONGEST_WITH_KEY) {
      throw new BadInput("while a repeating key is down, one wait is limited to an hour");
    }
    while (left > 0 && isKeyRepeating()) {
      long part = Math.min(left, millisToRepeat());
      pass(part);
      for (ScriptedPlayer player : players.values()) {
        player.passed(part);
      }
      left -= part;
    }
    pass(left);
  }

  /** A time-out can hand the turn to the computer in the middle of a wait. */
  private void pass(long millis) {
    long left = millis;
    boolean interrupted;
    do {
      long before = run.status().now();
      run.advance(left);
      left -= run.status().now() - before;
      interrupted = opponentMoves && run.status().computerToMove();
      letOpponentMove();
    } while (interrupted && left > 0);
  }

  private void letOpponentMove() {
    if (opponentMoves) {
      adviser.finishComputersTurn();
    }
  }
}
