package cabinet.sokoban.reader;

/** Which rules a level file is read by. */
public enum Reading {
  CURRENT,

  /**
   * As release 1.0 read it, for that release's recordings, whose checksums cover the board, its
   * title and the number of levels. It has no plain titles, guesses the side of {@code Title:}
   * lines along with the other forms, and knows no rules between boards, wrapped counts, row
   * numbers or XML entities. What it refused has no recordings, and need not be kept.
   */
  RELEASE_1_0
}
