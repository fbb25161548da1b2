package cabinet.sokoban.rules;

import org.jspecify.annotations.Nullable;

/** The steps so far. A longer trail shares the shorter one, so keeping both costs nothing. */
final class Trail {
  static final Trail EMPTY = new Trail(null, "");

  /** Short pieces are joined up to this length, which keeps a step to little more than a byte. */
  private static final int PIECE = 128;

  private final @Nullable Trail earlier;
  private final String latest;
  private final int length;

  private Trail(@Nullable Trail earlier, String latest) {
    this.earlier = earlier;
    this.latest = latest;
    length = (earlier == null ? 0 : earlier.length) + latest.length();
  }

  Trail plus(String steps) {
    return latest.length() + steps.length() <= PIECE
        ? new Trail(earlier, latest + steps)
        : new Trail(this, steps);
  }

  int length() {
    return length;
  }

  String text() {
    char[] text = new char[length];
    for (Trail piece = this; piece != null; piece = piece.earlier) {
      int size = piece.latest.length();
      piece.latest.getChars(0, size, text, piece.length - size);
    }
    return new String(text);
  }
}
