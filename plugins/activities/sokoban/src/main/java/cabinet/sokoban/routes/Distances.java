package cabinet.sokoban.routes;

import java.util.Arrays;

/** How many pushes, or pulls, a box needs to reach a target when no other box moves. */
public final class Distances {
  /** The distance from where no target can be reached. */
  public static final int NEVER = Integer.MAX_VALUE;

  private final int[] bySide;
  private final int[] byCell;

  /** Distances on an empty floor. */
  public static Distances to(Floor floor, Motion motion, int... targets) {
    return to(floor, motion, floor.blockedBy(), targets);
  }

  /** Distances with the blocked cells as walls. */
  public static Distances to(Floor floor, Motion motion, boolean[] blocked, int... targets) {
    Cuts cuts = new Cuts(floor);
    cuts.studyAll(blocked);
    return new Distances(floor, motion, blocked, cuts, targets);
  }

  /** The same, where the cuts have already studied all cells that are not blocked. */
  public Distances(Floor floor, Motion motion, boolean[] blocked, Cuts cuts, int... targets) {
    bySide = new int[4 * (floor.size() + 1)];
    byCell = new int[floor.size() + 1];
    Arrays.fill(bySide, NEVER);
    Arrays.fill(byCell, NEVER);
    int[] queue = new int[bySide.length];
    int queued = 0;
    for (int target : targets) {
      byCell[target] = 0;
      for (int side = 0; side < 4; side++) {
        bySide[4 * target + side] = 0;
        if (!blocked[target] && !blocked[floor.beside(target, side)]) {
          queue[queued++] = 4 * target + side;
        }
      }
    }
    Motion back = motion.reversed();
    for (int head = 0; head < queued; head++) {
      int state = queue[head];
      int cell = back.move(floor, blocked, state / 4, state % 4);
      if (cell == floor.wall() || bySide[4 * cell + state % 4] != NEVER) {
        continue;
      }
      int distance = bySide[state] + 1;
      byCell[cell] = Math.min(byCell[cell], distance);
      for (int sides = cuts.sidesWith(cell, state % 4); sides != 0; sides &= sides - 1) {
        int next = 4 * cell + Integer.numberOfTrailingZeros(sides);
        bySide[next] = distance;
        queue[queued++] = next;
      }
    }
  }

  /** With the keeper on the best side. */
  public int from(int cell) {
    return byCell[cell];
  }

  /** Whether a box on the cell can never reach a target, wherever the keeper is. */
  public boolean isDead(int cell) {
    return byCell[cell] == NEVER;
  }

  /** Whether it never can with the keeper on that side of it. */
  public boolean isDead(int cell, int side) {
    return bySide[4 * cell + side] == NEVER;
  }
}
