package cabinet.engine.facts;

/** An expectation failed, or a replay came out differently. */
public final class ExpectationFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  public ExpectationFailed(String message) {
    super(message);
  }
}
