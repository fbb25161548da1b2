package cabinet.export;

/** Something cannot be exported, for a reason that is already in the author's terms. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
