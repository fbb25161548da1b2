package cabinet.system.plugins;

/** A fault in a plugin that is already in plain words, which follow the name of its file. */
final class UnusablePlugin extends RuntimeException {
  private static final long serialVersionUID = 1;

  UnusablePlugin(String reason) {
    super(reason);
  }
}
