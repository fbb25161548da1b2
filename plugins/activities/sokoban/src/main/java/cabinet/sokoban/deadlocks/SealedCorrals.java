package cabinet.sokoban.deadlocks;

import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import cabinet.sokoban.routes.Regions;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Proves that a corral can never be opened or finished, by a small search of an easier game: only
 * the boxes round the corral are on the floor, and one that is pushed away from it vanishes.
 */
public final class SealedCorrals {
  private static final int MOST_POSITIONS = 40;
  private static final int MOST_BOXES = 16;
  private static final int MOST_VERDICTS = 500_000;

  private static final class Position {
    final int[] boxes;
    final int keeper;

    Position(int[] boxes, int keeper) {
      this.boxes = boxes;
      this.keeper = keeper;
    }
  }

  private final Floor floor;
  private final Distances toGoals;
  private final Freeze freeze;
  private final Corrals corrals;
  private final Regions reach;
  private final Map<Long, Boolean> verdicts = new HashMap<>();
  private final boolean[] blocked;
  private final boolean[] inZone;
  private final int[] zone;
  private int zoneSize;
  private long searched;

  public SealedCorrals(Floor floor, Distances toGoals) {
    this.floor = floor;
    this.toGoals = toGoals;
    freeze = new Freeze(floor, toGoals);
    corrals = new Corrals(floor, toGoals, /* allBoxes= */ false);
    reach = new Regions(floor);
    blocked = floor.blockedBy();
    inZone = new boolean[floor.size() + 1];
    zone = new int[floor.size()];
  }

  /** How many positions all its searches have looked at. */
  public long searched() {
    return searched;
  }

  /** True only if the position is lost. Looks at the corrals by the box that moved last. */
  public boolean isAnySealed(Regions regions, int moved) {
    if (regions.count() == 1) {
      return false;
    }
    int narrow = 0;
    for (boolean wide : new boolean[] {false, true}) {
      gatherZone(regions, moved, wide);
      boolean sealed = zoneSize > narrow && isSealed(regions);
      narrow = zoneSize;
      for (int i = 0; i < zoneSize; i++) {
        inZone[zone[i]] = false;
      }
      if (sealed) {
        return true;
      }
    }
    return false;
  }

  /**
   * Gathers a box, what touches it, and the fences of those corrals; or, when wide, everything out
   * of the keeper's reach that is joined to it.
   */
  private void gatherZone(Regions regions, int box, boolean wide) {
    zoneSize = 0;
    addToZone(box);
    for (int i = 0; i < zoneSize; i++) {
      if (wide || i == 0 || regions.of(zone[i]) != Regions.NONE) {
        for (int side = 0; side < 4; side++) {
          int next = floor.beside(zone[i], side);
          if (next != floor.wall() && !inZone[next] && !regions.isReached(next)) {
            addToZone(next);
          }
        }
      }
    }
  }

  private void addToZone(int cell) {
    inZone[cell] = true;
    zone[zoneSize++] = cell;
  }

  private boolean isSealed(Regions regions) {
    int[] boxes = new int[zoneSize];
    int[] corral = new int[zoneSize];
    int boxCount = 0;
    int corralSize = 0;
    long key = 0;
    for (int i = 0; i < zoneSize; i++) {
      if (regions.of(zone[i]) == Regions.NONE) {
        boxes[boxCount++] = zone[i];
        key += floor.boxKey(zone[i]);
      } else {
        corral[corralSize++] = zone[i];
        key -= floor.reachKey(zone[i]);
      }
    }
    if (corralSize == 0 || boxCount > MOST_BOXES) {
      return false;
    }
    Position start = new Position(Arrays.copyOf(boxes, boxCount), regions.cell(0, 0));
    place(start, true);
    reach.findReach(blocked, start.keeper);
    place(start, false);
    if (verdicts.size() > MOST_VERDICTS) {
      verdicts.clear();
    }
    int[] closed = Arrays.copyOf(corral, corralSize);
    return verdicts.computeIfAbsent(key + 3 * reach.reachKey(), unused -> search(start, closed));
  }

  private boolean search(Position start, int[] corral) {
    Set<Long> seen = new HashSet<>();
    Deque<Position> open = new ArrayDeque<>();
    open.add(start);
    int[] emptyGoals = Arrays.stream(corral).filter(floor::isGoal).toArray();
    int untouched = emptyGoals.length;
    boolean finished = false;
    while (!open.isEmpty()) {
      searched++;
      Position position = open.removeFirst();
      place(position, true);
      reach.findAll(blocked, position.keeper);
      long key = reach.reachKey();
      boolean onGoals = true;
      for (int box : position.boxes) {
        key += floor.boxKey(box);
        onGoals &= floor.isGoal(box);
      }
      finished |= onGoals;
      for (int i = untouched - 1; i >= 0; i--) {
        if (blocked[emptyGoals[i]] || reach.isReached(emptyGoals[i])) {
          emptyGoals[i] = emptyGoals[--untouched];
        }
      }
      boolean hope = reach.count() == 1 || (finished && untouched == 0);
      if (!hope && seen.add(key)) {
        addPushes(position, open);
      }
      place(position, false);
      if (hope || seen.size() > MOST_POSITIONS) {
        return false;
      }
    }
    return true;
  }

  private void addPushes(Position position, Deque<Position> open) {
    for (int box : corrals.urgent(position.boxes, reach)) {
      for (int side = 0; side < 4; side++) {
        int to = Motion.PUSH.move(floor, blocked, box, side);
        if (!reach.isReached(floor.beside(box, side)) || toGoals.isDead(to, side)) {
          continue;
        }
        blocked[box] = false;
        blocked[to] = true;
        boolean fatal = freeze.isFatal(blocked, to);
        blocked[to] = false;
        blocked[box] = true;
        if (!fatal && inZone[to]) {
          open.addLast(new Position(moved(position.boxes, box, to), box));
        } else if (!fatal) {
          open.addFirst(new Position(without(position.boxes, box), box));
        }
      }
    }
  }

  private static int[] moved(int[] boxes, int from, int to) {
    int[] after = boxes.clone();
    for (int i = 0; i < after.length; i++) {
      after[i] = after[i] == from ? to : after[i];
    }
    return after;
  }

  private static int[] without(int[] boxes, int box) {
    return Arrays.copyOf(moved(boxes, box, boxes[boxes.length - 1]), boxes.length - 1);
  }

  private void place(Position position, boolean present) {
    for (int box : position.boxes) {
      blocked[box] = present;
    }
  }
}
