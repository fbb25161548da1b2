package cabinet.system.os;

import cabinet.engine.run.Clock;
import java.util.TimeZone;

/** The machine's clock. */
public final class SystemClock implements Clock {
  @Override
  public long now() {
    return System.nanoTime() / 1_000_000;
  }

  @Override
  public long epochMillis() {
    return System.currentTimeMillis();
  }

  @Override
  public int zoneOffsetMillis(long epochMillis) {
    return TimeZone.getDefault().getOffset(epochMillis);
  }
}
