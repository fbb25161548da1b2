package cabinet.system.source;

import cabinet.api.BadInput;

/** Source code that cannot be made into an activity. The message is the compiler's, or says why. */
public final class BadSource extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadSource(BadInput cause) {
    super(cause.getMessage(), cause);
  }
}
