package cabinet.sokoban.rules;

import java.util.BitSet;
import java.util.List;

/** A level in play: where everything stands, and how it got there. Immutable. */
public final class Game {
  private final Level level;
  private final BitSet boxes;
  private final int keeper;
  private final Step facing;
  private final int loose;
  private final int pushes;
  private final Trail trail;

  private Game(
      Level level, BitSet boxes, int keeper, Step facing, int loose, int pushes, Trail trail) {
    this.level = level;
    this.boxes = boxes;
    this.keeper = keeper;
    this.facing = facing;
    this.loose = loose;
    this.pushes = pushes;
    this.trail = trail;
  }

  public static Game start(Level level) {
    BitSet boxes = level.boxes();
    int loose = (int) boxes.stream().filter(box -> !level.isGoal(box)).count();
    return new Game(level, boxes, level.keeper(), Step.DOWN, loose, 0, Trail.EMPTY);
  }

  /**
   * The game after these LURD letters, whose case does not matter. It stops at the win, or at the
   * first step that is blocked.
   */
  public Game after(CharSequence letters) {
    BitSet moved = boxes;
    int at = keeper;
    Step last = facing;
    int left = loose;
    int pushed = pushes;
    StringBuilder taken = new StringBuilder();
    for (int i = 0; i < letters.length() && !isWon(left, pushed); i++) {
      Step step = Step.of(letters.charAt(i));
      if (step == null) {
        throw new IllegalArgumentException("not a step: " + letters.charAt(i));
      }
      int next = level.beside(at, step);
      if (!level.isInside(next)) {
        break;
      }
      if (moved.get(next)) {
        int beyond = level.beside(next, step);
        if (!level.isInside(beyond) || moved.get(beyond)) {
          break;
        }
        if (pushed++ == pushes) {
          moved = (BitSet) boxes.clone();
        }
        moved.clear(next);
        moved.set(beyond);
        left += (level.isGoal(next) ? 1 : 0) - (level.isGoal(beyond) ? 1 : 0);
        taken.append(Character.toUpperCase(step.letter()));
      } else {
        taken.append(step.letter());
      }
      at = next;
      last = step;
    }
    return new Game(level, moved, at, last, left, pushed, trail.plus(taken.toString()));
  }

  /** A level that starts solved still needs a push. */
  private static boolean isWon(int loose, int pushes) {
    return loose == 0 && pushes > 0;
  }

  public boolean isWon() {
    return isWon(loose, pushes);
  }

  public Level level() {
    return level;
  }

  public int keeper() {
    return keeper;
  }

  /** The way the keeper last stepped. */
  public Step facing() {
    return facing;
  }

  /** Whether a box that is not scenery stands on the square. */
  public boolean hasBox(int square) {
    return boxes.get(square);
  }

  /** The squares of the boxes that are not scenery, in order. */
  public int[] boxes() {
    return boxes.stream().toArray();
  }

  /** How many boxes are not on a goal. */
  public int loose() {
    return loose;
  }

  public int moves() {
    return trail.length();
  }

  public int pushes() {
    return pushes;
  }

  /** The steps so far as LURD, with capitals for pushes. */
  public String steps() {
    return trail.text();
  }

  /** The board in {@code #@+$*.} and spaces. */
  public List<String> board() {
    return level.rows(keeper, boxes);
  }
}
