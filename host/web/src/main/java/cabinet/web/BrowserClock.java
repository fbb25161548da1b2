package cabinet.web;

import cabinet.engine.run.Clock;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSDate;

/** The browser's time. */
public final class BrowserClock implements Clock {
  @Override
  public long now() {
    return (long) Performance.now();
  }

  @Override
  public long epochMillis() {
    return System.currentTimeMillis();
  }

  @Override
  public int zoneOffsetMillis(long epochMillis) {
    return -new JSDate((double) epochMillis).getTimezoneOffset() * 60_000;
  }
}
