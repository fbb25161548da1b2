package cabinet.engine.run;

/** Where an action came from. Its mark stands before it in a recording. */
public enum Source {
  PERSON(""),
  /** The rest of a person's drag. */
  DRAG("&"),
  HINT("?"),
  COMPUTER("!"),
  /** The key of a held action went down. */
  PRESS("+"),
  RELEASE("-");

  private final String mark;

  Source(String mark) {
    this.mark = mark;
  }

  public String mark() {
    return mark;
  }

  /** Returns the source that a line's first character stands for. */
  public static Source of(String line) {
    for (Source source : values()) {
      if (source != PERSON && line.startsWith(source.mark)) {
        return source;
      }
    }
    return PERSON;
  }
}
