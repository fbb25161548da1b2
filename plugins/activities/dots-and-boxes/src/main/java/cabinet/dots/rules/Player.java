package cabinet.dots.rules;

/** The two sides. */
public enum Player {
  /** Starts the game. */
  ONE,
  /** Is the computer, where there is one. */
  TWO;

  /** Returns 1 or 2. */
  public int number() {
    return this == ONE ? 1 : 2;
  }

  /** Returns the opponent. */
  public Player other() {
    return this == ONE ? TWO : ONE;
  }
}
