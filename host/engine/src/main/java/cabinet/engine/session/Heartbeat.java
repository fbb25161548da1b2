package cabinet.engine.session;

import cabinet.engine.run.ActivityFailure;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/**
 * Counts the actions and ticks that a worker has begun. A watchdog on another thread reads it to
 * tell a long replay, which is getting on, from one call that never returns.
 */
public final class Heartbeat implements LongSupplier {
  private final AtomicLong count = new AtomicLong();
  private volatile boolean stopped;

  /** Has the next action or tick throw, so that a thread which was given up on does no more. */
  public void stop() {
    stopped = true;
  }

  void beat() {
    if (stopped) {
      throw new ActivityFailure(ActivityFailure.Kind.CANCELLED, "was given up on");
    }
    count.incrementAndGet();
  }

  @Override
  public long getAsLong() {
    return count.get();
  }
}
