package cabinet.engine.facts;

/** An expectation failed, or a replay came out differently. */
public final class Unmet extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unmet(String message) {
    super(message);
  }
}
