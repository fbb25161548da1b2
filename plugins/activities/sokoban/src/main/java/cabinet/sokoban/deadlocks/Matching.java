package cabinet.sokoban.deadlocks;

import cabinet.sokoban.routes.Cuts;
import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import java.util.HashMap;
import java.util.Map;

/** Checks that every box can have a target of its own, with the fixed boxes as walls. */
public final class Matching {
  private static final int MOST_CELLS = 2_500;
  private static final int MOST_CELLS_CACHED = 4_000_000;

  private final Floor floor;
  private final Motion motion;
  private final int[] targets;
  private final Cuts cuts;

  /** For each set of fixed boxes, the targets that each cell can reach, as bits. */
  private final Map<Long, long[]> reaches = new HashMap<>();

  private final int[] owners;
  private long free;
  private long untried;

  public Matching(Floor floor, Motion motion, int[] targets) {
    this.floor = floor;
    this.motion = motion;
    this.targets = targets.clone();
    cuts = new Cuts(floor);
    owners = new int[targets.length];
  }

  /**
   * False only if the position is lost. With over 64 targets, or on a huge floor, nothing is
   * checked.
   *
   * @param boxes the cells of all boxes, the fixed ones too
   * @param fixed boxes that stand on targets and will never move
   */
  public boolean isPossible(int[] boxes, int[] fixed) {
    if (targets.length > Long.SIZE || floor.size() > MOST_CELLS) {
      return true;
    }
    long[] reach = reach(fixed);
    free = -1;
    for (int box : boxes) {
      untried = -1;
      if (!place(reach, box)) {
        return false;
      }
    }
    return true;
  }

  private boolean place(long[] reach, int box) {
    long open = reach[box] & free;
    if (open != 0) {
      free &= ~Long.lowestOneBit(open);
      owners[Long.numberOfTrailingZeros(open)] = box;
      return true;
    }
    while ((reach[box] & untried) != 0) {
      int target = Long.numberOfTrailingZeros(reach[box] & untried);
      untried &= ~(1L << target);
      if (place(reach, owners[target])) {
        owners[target] = box;
        return true;
      }
    }
    return false;
  }

  private long[] reach(int[] fixed) {
    long key = 0;
    for (int box : fixed) {
      key += floor.boxKey(box);
    }
    if ((long) reaches.size() * floor.size() > MOST_CELLS_CACHED) {
      reaches.clear();
    }
    return reaches.computeIfAbsent(key, unused -> survey(fixed));
  }

  private long[] survey(int[] fixed) {
    boolean[] blocked = floor.blockedBy(fixed);
    cuts.studyAll(blocked);
    long[] reach = new long[floor.size()];
    for (int i = 0; i < targets.length; i++) {
      reach[targets[i]] |= 1L << i;
      if (!blocked[targets[i]]) {
        Distances distances = new Distances(floor, motion, blocked, cuts, targets[i]);
        for (int cell = 0; cell < floor.size(); cell++) {
          reach[cell] |= distances.isDead(cell) ? 0 : 1L << i;
        }
      }
    }
    return reach;
  }
}
