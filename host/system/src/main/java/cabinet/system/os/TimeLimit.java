package cabinet.system.os;

/**
 * How long a {@link Supervisor} waits.
 *
 * @param perStep whether the time starts again whenever the work shows that it is getting on
 * @param what the words for running past it, which follow the activity's name
 */
public record TimeLimit(long millis, boolean perStep, String what) {
  public static final TimeLimit NONE = new TimeLimit(Long.MAX_VALUE, false, "");

  /** Returns the limit after which one step counts as a hang. */
  public static TimeLimit hangAfter(long millis) {
    return new TimeLimit(millis, true, "stopped answering");
  }
}
