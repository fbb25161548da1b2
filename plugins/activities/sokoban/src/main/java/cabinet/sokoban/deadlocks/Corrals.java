package cabinet.sokoban.deadlocks;

import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Regions;
import java.util.Arrays;

/**
 * Corral pruning. A corral is floor that boxes fence off from the keeper. If its fence has to move
 * some time, and can only be pushed inwards, then doing that first loses nothing, and every other
 * push can wait.
 */
public final class Corrals {
  /** Each corral may grow to the whole floor, so on a huge level only the first are tried. */
  private static final int MOST_CORRALS = 64;

  private final Floor floor;
  private final Distances toGoals;
  private final boolean allBoxes;
  private final int[] fence;
  private final int[] boxMarks;
  private final int[] regionMarks;
  private int mark;
  private int length;
  private boolean unfinished;

  /**
   * Unless all boxes are on the floor, an empty goal may be a missing box's, and forces nothing.
   */
  public Corrals(Floor floor, Distances toGoals, boolean allBoxes) {
    this.allBoxes = allBoxes;
    this.floor = floor;
    this.toGoals = toGoals;
    fence = new int[floor.size()];
    boxMarks = new int[floor.size() + 1];
    regionMarks = new int[floor.size()];
  }

  /** The fewest boxes among which some solution, if there is any, makes its next push. */
  public int[] urgent(int[] boxes, Regions regions) {
    int[] fewest = boxes;
    for (int region = 1; region < Math.min(regions.count(), MOST_CORRALS); region++) {
      int pushable = pushableFence(regions, region);
      if (pushable >= 0 && pushable < fewest.length) {
        fewest = Arrays.copyOf(fence, pushable);
      }
    }
    return fewest;
  }

  /**
   * Grows a corral by whatever stops its fence from being pushed. Returns how many of its boxes can
   * be pushed, which it leaves at the front of the fence; or -1 if the corral forces nothing.
   */
  private int pushableFence(Regions regions, int region) {
    mark++;
    length = 0;
    unfinished = false;
    enclose(regions, region);
    int pushable = 0;
    for (int i = 0; i < length; i++) {
      int box = fence[i];
      boolean moves = false;
      for (int side = 0; side < 4; side++) {
        int behind = floor.beside(box, side);
        int ahead = floor.beside(box, Floor.opposite(side));
        if (behind == floor.wall()
            || toGoals.isDead(ahead, side)
            || boxMarks[behind] == mark
            || boxMarks[ahead] == mark) {
          continue;
        }
        int obstacle = regions.isReached(behind) ? ahead : behind;
        if (regions.isReached(obstacle)) {
          return -1;
        } else if (regions.of(obstacle) == Regions.NONE) {
          addToFence(obstacle);
        } else {
          enclose(regions, regions.of(obstacle));
          moves |= obstacle == ahead;
        }
      }
      if (moves) {
        fence[pushable++] = box;
      }
    }
    return unfinished ? pushable : -1;
  }

  private void enclose(Regions regions, int region) {
    if (regionMarks[region] == mark) {
      return;
    }
    regionMarks[region] = mark;
    for (int i = 0; i < regions.size(region); i++) {
      int cell = regions.cell(region, i);
      unfinished |= allBoxes && floor.isGoal(cell);
      for (int side = 0; side < 4; side++) {
        int next = floor.beside(cell, side);
        if (next != floor.wall() && regions.of(next) == Regions.NONE) {
          addToFence(next);
        }
      }
    }
  }

  private void addToFence(int box) {
    if (boxMarks[box] != mark) {
      boxMarks[box] = mark;
      fence[length++] = box;
      unfinished |= !floor.isGoal(box);
    }
  }
}
