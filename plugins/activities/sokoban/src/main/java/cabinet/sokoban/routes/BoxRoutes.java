package cabinet.sokoban.routes;

import cabinet.sokoban.rules.Step;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.PriorityQueue;

/** Everywhere that one box can be pushed while the others stand still, and the way there. */
public final class BoxRoutes {
  /** The fewest pushes win; among those, the fewest steps round the box. */
  private static final long PUSH_COST = 1 << 12;

  private static final int STATE_BITS = 20;
  private static final int UNREACHED = -2;
  private static final int START = -1;

  private final Floor floor;
  private final boolean[] blocked;
  private final int box;
  private final int keeper;
  private final Cuts cuts;

  // A state is 4 * the box's cell + the side from which the keeper has just pushed it.
  private final int[] previous;
  private final long[] costs;

  /** The routes of the box on one of the blocked cells. */
  public BoxRoutes(Floor floor, boolean[] blocked, int box, int keeper) {
    this.floor = floor;
    this.blocked = blocked.clone();
    this.box = box;
    this.keeper = keeper;
    previous = new int[4 * (floor.size() + 1)];
    costs = new long[previous.length];
    Arrays.fill(previous, UNREACHED);
    Arrays.fill(costs, Long.MAX_VALUE);
    this.blocked[box] = false;
    cuts = new Cuts(floor);
    cuts.study(this.blocked, box);
    PriorityQueue<Long> queue = new PriorityQueue<>();
    for (int side = 0; side < 4; side++) {
      String walk = Walk.between(floor, blocked, keeper, floor.beside(box, side));
      if (walk != null) {
        offer(queue, START, box, side, walk.length());
      }
    }
    while (!queue.isEmpty()) {
      int state = (int) (queue.remove() & ((1 << STATE_BITS) - 1));
      int sides = cuts.sidesWith(state / 4, state % 4);
      for (int side = 0; side < 4; side++) {
        if ((sides & 1 << side) != 0) {
          offer(queue, state, state / 4, side, costs[state] + stepsRound(state, side));
        }
      }
    }
  }

  /** An estimate that is exact when the keeper can hug the box. */
  private int stepsRound(int state, int side) {
    if (side == state % 4) {
      return 0;
    }
    int corner = floor.beside(floor.beside(state / 4, state % 4), side);
    return side == Floor.opposite(state % 4) || blocked[corner] ? 8 : 2;
  }

  private void offer(PriorityQueue<Long> queue, int from, int cell, int side, long cost) {
    int to = Motion.PUSH.move(floor, blocked, cell, side);
    int state = 4 * to + side;
    if (to != floor.wall() && cost + PUSH_COST < costs[state]) {
      costs[state] = cost + PUSH_COST;
      previous[state] = from;
      queue.add(costs[state] << STATE_BITS | state);
    }
  }

  /** Whether one or more pushes bring the box to the cell. */
  public boolean reaches(int cell) {
    return best(cell, 0b1111) != UNREACHED;
  }

  /** Whether they do, and let the keeper walk to the given free side of it. */
  public boolean reaches(int cell, int side) {
    return reaches(cell)
        && !blocked[floor.beside(cell, side)]
        && best(cell, cuts.sidesWith(cell, side)) != UNREACHED;
  }

  /** The LURD letters that bring the box to a cell that it {@link #reaches(int)}. */
  public String to(int cell) {
    return letters(best(cell, 0b1111));
  }

  /** The LURD letters for a cell and side that it {@link #reaches(int, int)}. */
  public String to(int cell, int side) {
    return letters(best(cell, cuts.sidesWith(cell, side)));
  }

  private int best(int cell, int sides) {
    int best = UNREACHED;
    for (int state = 4 * cell; state < 4 * cell + 4; state++) {
      if ((sides & 1 << (state % 4)) != 0
          && previous[state] != UNREACHED
          && (best == UNREACHED || costs[state] < costs[best])) {
        best = state;
      }
    }
    return best;
  }

  private String letters(int last) {
    Deque<Integer> states = new ArrayDeque<>();
    for (int state = last; state != START; state = previous[state]) {
      states.push(state);
    }
    StringBuilder letters = new StringBuilder();
    int at = box;
    int standing = keeper;
    for (int state : states) {
      int behind = floor.beside(at, state % 4);
      if (behind != standing) {
        blocked[at] = true;
        letters.append(Objects.requireNonNull(Walk.between(floor, blocked, standing, behind)));
        blocked[at] = false;
      }
      letters.append(Character.toUpperCase(Step.ALL.get(Floor.opposite(state % 4)).letter()));
      standing = at;
      at = state / 4;
    }
    return letters.toString();
  }
}
