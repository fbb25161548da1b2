package cabinet.tools.marking;

import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Request;
import cabinet.system.os.TimeLimit;
import cabinet.system.worker.Limits;
import org.jspecify.annotations.Nullable;

/** One time limit for all of a game, which starts once the activity has loaded. */
final class Deadline implements Limits {
  private long millis;
  private @Nullable Long began;

  Deadline(long millis) {
    this.millis = millis;
  }

  /** Gives the next game its own time. */
  void reset(long next) {
    millis = next;
    began = null;
  }

  @Override
  public TimeLimit of(Request<?> request) {
    String what = "timed out: it ran past the time limit of " + millis + " ms";
    if (request instanceof Request.Describe || request instanceof Request.Unload) {
      return new TimeLimit(Math.max(millis, USUAL.of(request).millis()), false, what);
    }
    began = began == null ? System.nanoTime() : began;
    long left = millis - (System.nanoTime() - began) / 1_000_000;
    if (left <= 0) {
      throw new ActivityFailure(ActivityFailure.Kind.HANG, what);
    }
    return new TimeLimit(left, false, what);
  }
}
