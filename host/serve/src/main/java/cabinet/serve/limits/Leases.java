package cabinet.serve.limits;

import cabinet.engine.run.Clock;
import java.util.HashMap;
import java.util.Map;

/** A few places, each held until a time, so that one whose holder has gone quiet comes free. */
public final class Leases {
  private final int places;
  private final Clock clock;
  private final Map<Object, Long> heldUntil = new HashMap<>();

  public Leases(int places, Clock clock) {
    this.places = places;
    this.clock = clock;
  }

  /** Takes or renews a place for a while, or until it is released for {@link Clock#NEVER}. */
  public synchronized boolean take(Object holder, long millis) {
    long now = clock.now();
    heldUntil.values().removeIf(until -> until <= now);
    if (heldUntil.size() >= places && !heldUntil.containsKey(holder)) {
      return false;
    }
    heldUntil.put(holder, millis == Clock.NEVER ? Clock.NEVER : now + millis);
    return true;
  }

  public synchronized void release(Object holder) {
    heldUntil.remove(holder);
  }
}
