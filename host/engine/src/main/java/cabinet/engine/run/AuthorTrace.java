package cabinet.engine.run;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** Stack traces for authors. */
public final class AuthorTrace {
  private static final int MOST_CALLS = 20;
  private static final int MOST_CAUSES = 8;
  private static final List<String> NOT_THEIRS =
      List.of(
          "java.",
          "javax.",
          "jdk.",
          "sun.",
          "cabinet.api.",
          "cabinet.engine.",
          "cabinet.match.",
          "cabinet.ui.",
          "cabinet.system.",
          "cabinet.tools.",
          "cabinet.host.",
          "cabinet.boot.");

  private AuthorTrace() {}

  /** Returns a trace with only the author's calls, or the whole of one that has none. */
  public static String of(Throwable failure) {
    StringBuilder text = new StringBuilder();
    boolean any = false;
    Throwable cause = failure;
    for (int i = 0; cause != null && i < MOST_CAUSES; i++, cause = cause.getCause()) {
      text.append(i == 0 ? "" : "Caused by: ");
      text.append(cause instanceof ActivityFailure ? "It " + cause.getMessage() : cause)
          .append('\n');
      for (StackTraceElement call : theirs(cause)) {
        text.append("\tat ").append(call).append('\n');
        any = true;
      }
    }
    if (any) {
      return text.toString();
    }
    StringWriter whole = new StringWriter();
    failure.printStackTrace(new PrintWriter(whole));
    return whole.toString();
  }

  /** Returns the author's line that a failure happened on, as in " (Game.java:10)", or nothing. */
  public static String place(Throwable failure) {
    return theirs(failure).stream()
        .findFirst()
        .map(call -> " (" + call.getFileName() + ":" + call.getLineNumber() + ")")
        .orElse("");
  }

  /** Returns the calls of a trace that are the author's. */
  public static List<StackTraceElement> theirs(Throwable failure) {
    return Arrays.stream(failure.getStackTrace())
        .filter(call -> NOT_THEIRS.stream().noneMatch(call.getClassName()::startsWith))
        .limit(MOST_CALLS)
        .toList();
  }
}
