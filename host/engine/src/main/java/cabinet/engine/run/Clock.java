package cabinet.engine.run;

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
}
