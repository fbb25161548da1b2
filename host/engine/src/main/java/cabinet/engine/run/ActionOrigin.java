package cabinet.engine.run;

/** Where an action came from. Its prefix stands before it in a recording. */
public enum ActionOrigin {
  PERSON(""),
  /** The rest of a person's drag. */
  DRAG("&"),
  HINT("?"),
  COMPUTER("!"),
  /** The key of a held action went down. */
  PRESS("+"),
  RELEASE("-");

  private final String prefix;

  ActionOrigin(String prefix) {
    this.prefix = prefix;
  }

  public String prefix() {
    return prefix;
  }

  /** Returns the origin that a line's first character stands for. */
  public static ActionOrigin of(String line) {
    for (ActionOrigin origin : values()) {
      if (origin != PERSON && line.startsWith(origin.prefix)) {
        return origin;
      }
    }
    return PERSON;
  }
}
