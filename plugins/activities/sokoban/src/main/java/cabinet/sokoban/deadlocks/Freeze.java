package cabinet.sokoban.deadlocks;

import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import java.util.Arrays;

/**
 * Finds frozen boxes: those that walls, dead squares and other frozen boxes hold on both axes, so
 * that no solution ever moves them.
 */
public final class Freeze {
  private final Floor floor;
  private final Distances toGoals;
  private final boolean[] held;
  private final int[] suspects;
  private final int[] released;
  private int count;

  public Freeze(Floor floor, Distances toGoals) {
    this.floor = floor;
    this.toGoals = toGoals;
    held = floor.blockedBy();
    suspects = new int[floor.size()];
    released = new int[floor.size()];
  }

  /** The frozen ones among all the boxes of a position. */
  public int[] among(int[] boxes) {
    count = 0;
    for (int box : boxes) {
      suspect(box);
    }
    release();
    int frozen = 0;
    for (int i = 0; i < count; i++) {
      if (held[suspects[i]]) {
        held[suspects[i]] = false;
        suspects[frozen++] = suspects[i];
      }
    }
    return Arrays.copyOf(suspects, frozen);
  }

  /** Whether the box that has just come to a cell leaves any box frozen off a goal. */
  public boolean isFatal(boolean[] blocked, int box) {
    if (!isHeld(blocked, box)) {
      return false;
    }
    count = 0;
    suspect(box);
    for (int i = 0; i < count; i++) {
      for (int side = 0; side < 4; side++) {
        int next = floor.beside(suspects[i], side);
        if (blocked[next] && !held[next] && isHeld(blocked, next)) {
          suspect(next);
        }
      }
    }
    release();
    boolean fatal = false;
    for (int i = 0; i < count; i++) {
      fatal |= held[suspects[i]] && !floor.isGoal(suspects[i]);
      held[suspects[i]] = false;
    }
    return fatal;
  }

  private void suspect(int box) {
    held[box] = true;
    suspects[count++] = box;
  }

  /** Lets go of each suspect that could move, and then of those that it alone was holding. */
  private void release() {
    int queued = 0;
    for (int i = 0; i < count; i++) {
      if (!isHeld(held, suspects[i])) {
        held[suspects[i]] = false;
        released[queued++] = suspects[i];
      }
    }
    for (int head = 0; head < queued; head++) {
      for (int side = 0; side < 4; side++) {
        int next = floor.beside(released[head], side);
        if (next != floor.wall() && held[next] && !isHeld(held, next)) {
          held[next] = false;
          released[queued++] = next;
        }
      }
    }
  }

  private boolean isHeld(boolean[] fixed, int box) {
    return isHeld(fixed, box, 0) && isHeld(fixed, box, 1);
  }

  private boolean isHeld(boolean[] fixed, int box, int side) {
    int one = floor.beside(box, side);
    int other = floor.beside(box, Floor.opposite(side));
    return fixed[one] || fixed[other] || (toGoals.isDead(one) && toGoals.isDead(other));
  }
}
