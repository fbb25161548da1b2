package cabinet.engine.facts;

/** An expectation failed, or a replay came out differently. */
public final class ExpectationFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String illustration;

  public ExpectationFailed(String message) {
    this(message, "");
  }

  /** Takes some lines that show the failure too, for where there is room for them. */
  public ExpectationFailed(String message, String illustration) {
    super(message);
    this.illustration = illustration;
  }

  /** Returns the lines that show the failure, which may be none. */
  public String illustration() {
    return illustration;
  }
}
