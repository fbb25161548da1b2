package cabinet.engine.run;

import cabinet.api.abilities.Plan;
import java.util.ArrayDeque;
import java.util.Deque;

/** Plays a run's hints and computer moves, and keeps the rest of a plan while it still applies. */
public final class Adviser {
  /** The usual budget of one piece of advice, in milliseconds. */
  public static final long USUAL_MILLIS = 10_000;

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

  /** Returns whether the next move is known without thinking. */
  public boolean hasPlan() {
    return !planned.isEmpty()
        && plannedAt == run.status().position()
        && plannedForComputer == run.status().computerToMove();
  }

  /**
   * Thinks, and adopts the plan once there is one. If that has no moves, the player is told why.
   */
  public Thought think(boolean untilDone) {
    Thought thought = run.think(millis, untilDone);
    Plan plan = thought.plan();
    if (plan != null) {
      planned.clear();
      planned.addAll(plan.actions());
      plannedAt = run.status().position();
      plannedForComputer = run.status().computerToMove();
      if (planned.isEmpty()) {
        run.tell(plan.reason());
      }
    }
    return thought;
  }

  /** Plays the next move of the plan. */
  public void playPlanned() {
    run.act(plannedForComputer ? ActionOrigin.COMPUTER : ActionOrigin.HINT, planned.remove());
    plannedAt = run.status().position();
  }

  /** Plays one move, waiting for the thinking if need be. Returns whether there was one. */
  public boolean play() {
    if (run.status().isOver()) {
      return false;
    } else if (!run.status().isAdvised()) {
      run.tell(run.launch().info().title() + " has no hints.");
      return false;
    } else if (!hasPlan()) {
      think(true);
    }
    if (!hasPlan()) {
      return false;
    }
    playPlanned();
    return true;
  }

  /** Plays the computer's moves until it is a person's turn. */
  public void finishComputersTurn() {
    boolean moved = true;
    while (moved && run.status().computerToMove()) {
      moved = play();
    }
  }
}
