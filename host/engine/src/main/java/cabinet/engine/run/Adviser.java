package cabinet.engine.run;

import cabinet.api.Dice;
import cabinet.api.abilities.Advised;
import cabinet.api.abilities.Plan;
import java.util.ArrayDeque;
import java.util.Deque;

/** Plays a run's hints and computer moves, and keeps the rest of a plan while it still applies. */
public final class Adviser {
  private final Run run;
  private final long millis;
  private final Deque<String> planned = new ArrayDeque<>();
  private long plannedAt;
  private boolean plannedForComputer;

  /** Gives each piece of advice a budget in milliseconds. */
  public Adviser(Run run, long millis) {
    this.run = run;
    this.millis = millis;
  }

  public boolean isAvailable() {
    return run.timeline().session() instanceof Advised;
  }

  /** Returns a number that changes whenever the position may have. */
  public long position() {
    return run.timeline().turns();
  }

  /** Returns whether the next move is known without thinking. */
  public boolean hasPlan() {
    return !planned.isEmpty()
        && plannedAt == run.timeline().turns()
        && plannedForComputer == run.computerToMove();
  }

  /** Returns the thinking to be done about the present position. */
  public Thought thought() {
    long seed = new Dice(run.launch().seed()).nextLong() + run.timeline().turns();
    Dice dice = new Dice(new Dice(seed).nextLong());
    return new Thought(((Advised) run.timeline().session()).advice(), dice, millis);
  }

  /** Takes the result of a thought. If it has no moves, the player is told why. */
  public void adopt(Plan plan) {
    planned.clear();
    planned.addAll(plan.actions());
    plannedAt = run.timeline().turns();
    plannedForComputer = run.computerToMove();
    if (planned.isEmpty() && plannedForComputer) {
      throw new IllegalStateException("the computer is to move, but its advice has no action");
    } else if (planned.isEmpty()) {
      run.tell(plan.reason());
    }
  }

  /** Plays the next move of the plan. */
  public void playPlanned() {
    run.act(plannedForComputer ? Source.COMPUTER : Source.HINT, planned.remove());
    plannedAt = run.timeline().turns();
  }

  /** Plays one move, thinking on this thread if need be. Returns whether there was one. */
  public boolean play() {
    if (run.isOver()) {
      return false;
    } else if (!isAvailable()) {
      run.tell(run.launch().info().title() + " has no hints.");
      return false;
    } else if (!hasPlan()) {
      adopt(thought().think());
    }
    if (!hasPlan()) {
      return false;
    }
    playPlanned();
    return true;
  }

  /** Plays the computer's moves until it is a person's turn. */
  public void finishComputersTurn() {
    while (run.computerToMove()) {
      play();
    }
  }
}
