package cabinet.engine.run;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An activity's code crashed, hung or tried to end its process. The message says so in words that
 * follow the activity's name, such as "crashed: its stack overflowed".
 */
public final class ActivityFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public enum Kind {
    /** It threw something. */
    CRASH,
    /** One call took too long. */
    HANG,
    /** It called {@code System.exit}, or its process ended. */
    EXIT,
    /** It filled the heap. */
    MEMORY,
    /** The host stopped waiting for it, through no fault of the activity's. */
    CANCELLED
  }

  private final Kind kind;
  private boolean outsideTheLog;
  private transient @Nullable Launch launch;

  /** Takes the calls that the activity was in, which become this exception's stack trace. */
  public ActivityFailure(Kind kind, String what, StackTraceElement[] calls) {
    super(what);
    this.kind = kind;
    setStackTrace(calls);
  }

  public ActivityFailure(Kind kind, String what) {
    this(kind, what, new StackTraceElement[0]);
  }

  /** Returns the failure for something that an activity threw, which becomes its cause. */
  public static ActivityFailure of(Throwable thrown) {
    if (thrown instanceof ActivityFailure known) {
      return known;
    }
    Kind kind = thrown instanceof OutOfMemoryError ? Kind.MEMORY : Kind.CRASH;
    ActivityFailure failure = new ActivityFailure(kind, "crashed: " + summary(thrown));
    failure.initCause(thrown);
    return failure;
  }

  /** Returns what was thrown, in a few words. */
  public static String summary(Throwable thrown) {
    if (thrown instanceof StackOverflowError) {
      return "its stack overflowed";
    } else if (thrown instanceof OutOfMemoryError) {
      return "it ran out of memory";
    }
    String message = thrown.getMessage();
    return thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the throwable whose stack trace shows where it happened. */
  public Throwable origin() {
    return Objects.requireNonNullElse(getCause(), this);
  }

  /** Notes the run that it happened in, unless one has been noted. */
  public ActivityFailure during(@Nullable Launch launch) {
    this.launch = this.launch == null ? launch : this.launch;
    return this;
  }

  public @Nullable Launch launch() {
    return launch;
  }

  /** Notes that it happened in work that a recording does not hold, such as thinking. */
  public ActivityFailure outsideTheLog() {
    outsideTheLog = true;
    return this;
  }

  /** Returns whether playing the run's recording makes it happen again. */
  public boolean isReproducible() {
    return !outsideTheLog && kind != Kind.CANCELLED;
  }
}
