package cabinet.serve.games;

import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.engine.run.Disk;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Request;
import cabinet.engine.run.Thought;
import cabinet.engine.run.Worker;
import cabinet.serve.limits.Leases;
import cabinet.serve.limits.ServerLimits;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A worker that starts only when it is needed, and keeps to the server's limits. */
final class LimitedWorker implements Worker {
  static final String BUSY =
      "cannot start now: the server is running its limit of "
          + ServerLimits.CHILDREN
          + " games from added jars";

  /** A child ends a little sooner than this after its last run does. */
  private static final long CHILD_LINGER_MILLIS = 2500;

  private final Supplier<Worker> starter;
  private final @Nullable Leases children;
  private final Leases thinkers;
  private final Set<Long> openRuns = new HashSet<>();
  private @Nullable Worker started;
  private boolean thinking;

  /** Takes the places for child processes, or null if its activity runs in this process. */
  LimitedWorker(Supplier<Worker> starter, @Nullable Leases children, Leases thinkers) {
    this.starter = starter;
    this.children = children;
    this.thinkers = thinkers;
  }

  /** A refusal is a cancelled call, since any other failure would put a saved game aside. */
  @Override
  public <T> T call(Request<T> request, Disk disk) {
    if (children != null && !children.take(this, Clock.NEVER)) {
      throw new ActivityFailure(ActivityFailure.Kind.CANCELLED, BUSY);
    }
    try {
      if (request instanceof Request.Stop stop) {
        openRuns.remove(stop.run());
      }
      if (request instanceof Request.Stop || request instanceof Request.StopThinking) {
        doneThinking();
      }
      started = started == null ? starter.get() : started;
      T answer = started.call(request, disk);
      if (request instanceof Request.Start start) {
        openRuns.add(start.run());
      }
      return answer;
    } catch (ActivityFailure e) {
      if (e.kind() != ActivityFailure.Kind.CRASH) {
        openRuns.clear();
      }
      throw e;
    } finally {
      if (children != null && openRuns.isEmpty()) {
        children.take(this, CHILD_LINGER_MILLIS);
      }
    }
  }

  @Override
  public Thought think(Request.Think request, Disk disk, Launch launch) {
    long millis = Math.min(request.millis(), ServerLimits.THINK_MILLIS);
    if (!request.untilDone() && !thinking && !thinkers.take(this, millis)) {
      return new Thought(null, "waiting for the server");
    }
    thinking = true;
    Thought thought = call(new Request.Think(request.run(), millis, request.untilDone()), disk);
    if (thought.plan() != null) {
      doneThinking();
    }
    return thought;
  }

  private void doneThinking() {
    thinking = false;
    thinkers.release(this);
  }
}
