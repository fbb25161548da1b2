package cabinet.web.jdk.java.lang;

/** TeaVM's lacks the constructor that can leave out the stack trace. */
public class TRuntimeException extends Exception {
  private static final long serialVersionUID = 1;

  public TRuntimeException() {}

  public TRuntimeException(String message) {
    super(message);
  }

  public TRuntimeException(Throwable cause) {
    super(cause);
  }

  public TRuntimeException(String message, Throwable cause) {
    super(message, cause);
  }

  protected TRuntimeException(
      String message, Throwable cause, boolean suppresses, boolean hasTrace) {
    super(message, cause, suppresses, hasTrace);
  }
}
