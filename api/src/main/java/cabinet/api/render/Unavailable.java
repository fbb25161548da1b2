package cabinet.api.render;

/** A renderer cannot open here. The message gives the cause and the remedy in one line. */
public final class Unavailable extends Exception {
  private static final long serialVersionUID = 1;

  /** Creates one. */
  public Unavailable(String message) {
    super(message);
  }
}
