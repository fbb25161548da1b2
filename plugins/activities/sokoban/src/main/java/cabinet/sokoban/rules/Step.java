package cabinet.sokoban.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of the keeper, with its letter in LURD notation. */
public enum Step {
  LEFT('l', 0, -1),
  UP('u', -1, 0),
  RIGHT('r', 0, 1),
  DOWN('d', 1, 0);

  /** All four, clockwise, so that opposites are two apart. */
  public static final List<Step> ALL = List.of(values());

  private final char letter;
  private final int rows;
  private final int cols;

  Step(char letter, int rows, int cols) {
    this.letter = letter;
    this.rows = rows;
    this.cols = cols;
  }

  /** The step for a LURD letter in either case, or null for any other character. */
  public static @Nullable Step of(char letter) {
    return switch (letter) {
      case 'l', 'L' -> LEFT;
      case 'u', 'U' -> UP;
      case 'r', 'R' -> RIGHT;
      case 'd', 'D' -> DOWN;
      default -> null;
    };
  }

  public char letter() {
    return letter;
  }

  public int rows() {
    return rows;
  }

  public int cols() {
    return cols;
  }
}
