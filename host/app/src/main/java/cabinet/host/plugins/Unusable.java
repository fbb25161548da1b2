package cabinet.host.plugins;

/** A fault in a plugin that is already in plain words, which follow the name of its file. */
final class Unusable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unusable(String reason) {
    super(reason);
  }
}
