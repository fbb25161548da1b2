package cabinet.web.jdk.java.lang;

/** TeaVM's lacks the constructor that can leave out the stack trace. */
public class TException extends Throwable {
  private static final long serialVersionUID = 1;

  public TException() {}

  public TException(String message) {
    super(message);
  }

  public TException(Throwable cause) {
    super(cause);
  }

  public TException(String message, Throwable cause) {
    super(message, cause);
  }

  protected TException(String message, Throwable cause, boolean suppresses, boolean hasTrace) {
    super(message, cause, suppresses, hasTrace);
  }
}
