package cabinet.engine.wire;

import cabinet.engine.run.ActivityFailure;
import java.io.IOException;

/**
 * An {@link ActivityFailure} on the wire: its kind, its words and its stack traces, all as text.
 */
public final class FailureCodec {
  private static final int MOST_CAUSES = 8;
  private static final int MOST_CALLS = 1024;

  private FailureCodec() {}

  public static void write(ActivityFailure failure, WireWriter out) {
    out.constant(failure.kind()).text(String.valueOf(failure.getMessage()));
    writeCalls(failure, out);
    Throwable cause = failure.getCause();
    for (int i = 0; cause != null && i < MOST_CAUSES; i++, cause = cause.getCause()) {
      writeCalls(cause, out.flag(true).text(cause.toString()));
    }
    out.flag(false);
  }

  private static void writeCalls(Throwable failure, WireWriter out) {
    StackTraceElement[] calls = failure.getStackTrace();
    out.number(Math.min(calls.length, MOST_CALLS));
    for (int i = 0; i < Math.min(calls.length, MOST_CALLS); i++) {
      out.text(calls[i].getClassName()).text(calls[i].getMethodName());
      out.optionalText(calls[i].getFileName()).number(calls[i].getLineNumber());
    }
  }

  public static ActivityFailure read(WireReader in) throws IOException {
    ActivityFailure.Kind kind = in.constant(ActivityFailure.Kind.values());
    ActivityFailure failure = new ActivityFailure(kind, in.text(), readCalls(in));
    Throwable last = failure;
    for (int i = 0; i < MOST_CAUSES && in.flag(); i++) {
      Throwable cause = new RemoteCause(in.text());
      cause.setStackTrace(readCalls(in));
      last.initCause(cause);
      last = cause;
    }
    return failure;
  }

  private static StackTraceElement[] readCalls(WireReader in) throws IOException {
    StackTraceElement[] calls = new StackTraceElement[(int) in.number(0, MOST_CALLS)];
    for (int i = 0; i < calls.length; i++) {
      calls[i] = new StackTraceElement(in.text(), in.text(), in.optionalText(), in.integer());
    }
    return calls;
  }

  /** Stands for a throwable of the other process, and prints as that one did. */
  @SuppressWarnings("OverrideThrowableToString")
  private static final class RemoteCause extends Exception {
    private static final long serialVersionUID = 1;

    RemoteCause(String printed) {
      super(printed);
    }

    @Override
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
