package cabinet.engine.run;

import java.time.LocalDate;

/** Real time. It is handed to whatever needs it, so that a test can supply its own. */
public interface Clock {
  /** The deadline of something that is not going to happen. */
  long NEVER = Long.MAX_VALUE;

  /** Returns milliseconds from an arbitrary origin. They never go back. */
  long now();

  /** Returns the date and time, as milliseconds since 1970 in UTC. */
  long epochMillis();

  /** Returns how far the person's local time is ahead of UTC at a moment, in milliseconds. */
  int zoneOffsetMillis(long epochMillis);

  /** Returns the day that a moment is on, for the person. */
  default LocalDate day(long epochMillis) {
    return LocalDate.ofEpochDay(
        Math.floorDiv(epochMillis + zoneOffsetMillis(epochMillis), 24L * 60 * 60 * 1000));
  }
}
