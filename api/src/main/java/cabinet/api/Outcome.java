package cabinet.api;

/** How a run stands. */
public enum Outcome {
  /** It has not ended. */
  PLAYING,
  /** The player won. */
  WON,
  /** The player lost. */
  LOST,
  /** Nobody won. */
  DRAW,
  /** It is complete, and winning does not apply or belongs to one of several people. */
  DONE
}
