package cabinet.host.process;

/** An activity stopped answering, or tried to end the process. The stack trace is its thread's. */
public final class Stuck extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Takes what the activity did, as in "stopped answering". */
  public Stuck(String what, Thread thread) {
    super(what);
    setStackTrace(thread.getStackTrace());
  }
}
