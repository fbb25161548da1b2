package cabinet.serve.limits;

import cabinet.engine.run.Clock;
import java.util.OptionalLong;

/** A token bucket, which allows a burst of two seconds' worth. Any thread may use it. */
public final class RateLimit {
  private final double perMilli;
  private final double burst;
  private final Clock clock;
  private double tokens;
  private long filledAt;

  public RateLimit(int perSecond, Clock clock) {
    perMilli = perSecond / 1000.0;
    burst = 2.0 * perSecond;
    this.clock = clock;
    tokens = burst;
    filledAt = clock.now();
  }

  /** Takes tokens if there are that many, and returns whether there were. */
  public boolean take(int count) {
    return reserve(count, 0).isPresent();
  }

  /**
   * Takes tokens that may be yet to come, and returns how long to wait for them. If that would be
   * too long, it takes none.
   */
  public synchronized OptionalLong reserve(int count, long longestMillis) {
    long now = clock.now();
    tokens = Math.min(burst, tokens + (double) (now - filledAt) * perMilli);
    filledAt = now;
    long wait = (long) Math.ceil(Math.max(0, count - tokens) / perMilli);
    if (wait > longestMillis) {
      return OptionalLong.empty();
    }
    tokens -= count;
    return OptionalLong.of(wait);
  }
}
