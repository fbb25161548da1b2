package cabinet.system.os;

/** A command could not do its work, for a reason that is already in plain words: exit status 1. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    super(message);
  }
}
