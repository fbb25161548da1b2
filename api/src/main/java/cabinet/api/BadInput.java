package cabinet.api;

/**
 * A person's input cannot be used. The message is all that they see, so it names the thing, the
 * cause and the remedy: {@code pig.txt, line 4: the code 'x' is not in pig_palette.txt}.
 */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates one with a message of one line. */
  public BadInput(String message) {
    super(message);
  }
}
