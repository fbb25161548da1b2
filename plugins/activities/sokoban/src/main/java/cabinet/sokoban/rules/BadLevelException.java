package cabinet.sokoban.rules;

/** Text that is not a playable level. */
public final class BadLevelException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public BadLevelException(String reason) {
    // A collection may hold many thousands of bad levels, and nobody reads their stack traces.
    super(reason, null, false, false);
    this.reason = reason;
  }

  /** The cause, for people, such as "it has no keeper". */
  public String reason() {
    return reason;
  }
}
