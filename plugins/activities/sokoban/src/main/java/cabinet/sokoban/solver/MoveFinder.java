package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Cuts;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Regions;
import java.util.Arrays;

/** Lists every move from a position, each with the key and the score of the position after it. */
final class MoveFinder {
  /** A position on a huge floor can have millions of moves; past this work, boxes are left out. */
  private static final int MOST_WORK = 1_000_000;

  private final Course course;
  private final Floor floor;
  private final Guide guide;
  private final boolean[] exitUsed;
  private final boolean[] blocked;
  private final Regions regions;
  private final Cuts cuts;
  private final Options found = new Options(256);

  /** For each cell, the sides from which the box in hand has been tried there. */
  private final byte[] sidesTried;

  private final int[] queue;
  private int queued;
  private long boxesKey;
  private long work;

  MoveFinder(Course course, Guide guide) {
    this.course = course;
    this.guide = guide;
    floor = course.floor;
    exitUsed = new boolean[floor.size()];
    blocked = floor.blockedBy();
    regions = new Regions(floor);
    cuts = new Cuts(floor);
    sidesTried = new byte[floor.size()];
    queue = new int[4 * floor.size()];
  }

  /** A measure of the time spent so far, in cells visited. */
  long work() {
    return work;
  }

  private void view(Node node) {
    Arrays.fill(blocked, 0, floor.size(), false);
    Arrays.fill(exitUsed, false);
    boxesKey = 0;
    for (int box : node.boxes) {
      blocked[box] = true;
      boxesKey += floor.boxKey(box);
    }
    for (int exit : node.exits) {
      exitUsed[exit] = true;
      boxesKey += exitKey(exit);
    }
    regions.findAll(blocked, node.keeper);
    node.score = guide.view(node.boxes, blocked) + spaceScore(regions.count(), regions.size(0));
    work += 3L * floor.size();
  }

  private long exitKey(int cell) {
    return Floor.scramble(floor.boxKey(cell));
  }

  private long spaceScore(int regionCount, int reach) {
    return Feature.REGIONS.times(regionCount) + Feature.CLOSED.times(floor.size() - reach);
  }

  /** Scores a node, and lists its moves. The list is reused by the next call. */
  Options moves(Node node) {
    view(node);
    found.clear();
    found.partial = false;
    long limit = work + MOST_WORK;
    for (int box : course.movable(node.boxes, regions)) {
      if (work > limit) {
        found.partial = true;
        break;
      }
      blocked[box] = false;
      addMoves(box);
      blocked[box] = true;
    }
    return found;
  }

  private void addMoves(int box) {
    int sides = 0;
    boolean movable = false;
    for (int side = 0; side < 4; side++) {
      if (regions.isReached(floor.beside(box, side))) {
        sides |= 1 << side;
        movable |= !course.distances.isDead(course.motion.move(floor, blocked, box, side), side);
      }
    }
    if (!movable) {
      return;
    }
    cuts.study(blocked, box);
    queued = 0;
    enqueue(box, sides);
    for (int head = 0; head < queued; head++) {
      int side = queue[head] % 4;
      int to = course.motion.move(floor, blocked, queue[head] / 4, side);
      if (!course.distances.isDead(to, side)
          && (sidesTried[to] & 1 << side) == 0
          && !course.freezes(blocked, to)) {
        add(box, to, side);
        enqueue(to, cuts.sidesWith(to, side));
      }
    }
    for (int i = 0; i < queued; i++) {
      sidesTried[queue[i] / 4] = 0;
    }
    work += cuts.reach() + 2L * queued;
  }

  private void enqueue(int cell, int sides) {
    sidesTried[cell] |= (byte) sides;
    for (int rest = sides; rest != 0; rest &= rest - 1) {
      queue[queued++] = 4 * cell + Integer.numberOfTrailingZeros(rest);
    }
  }

  private void add(int from, int to, int side) {
    int otherRegions = regions.count() - cuts.pieceCount(from);
    long otherBoxes = boxesKey - floor.boxKey(from);
    if (guide.isExit(to) && !exitUsed[to] && sidesTried[to] == 0) {
      long score = guide.afterLeaving(from, to) + spaceScore(otherRegions + 1, cuts.reach());
      found.add(score, otherBoxes + exitKey(to) + cuts.reachKey(), from, to, side, true);
    }
    long score =
        guide.after(from, to)
            + spaceScore(otherRegions + cuts.pieceCount(to), cuts.reach(to, side));
    found.add(
        score, otherBoxes + floor.boxKey(to) + cuts.reachKey(to, side), from, to, side, false);
  }
}
