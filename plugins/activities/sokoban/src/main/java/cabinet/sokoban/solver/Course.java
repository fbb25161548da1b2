package cabinet.sokoban.solver;

import cabinet.sokoban.deadlocks.Corrals;
import cabinet.sokoban.deadlocks.Freeze;
import cabinet.sokoban.deadlocks.Matching;
import cabinet.sokoban.deadlocks.SealedCorrals;
import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import cabinet.sokoban.routes.Regions;
import java.util.Arrays;

/**
 * One way through a level, pushing boxes to the goals or pulling them back to where they stand,
 * with the tests that tell a lost position on that way. Searches that go the same way share one.
 */
final class Course {
  private static final int[] NO_BOXES = {};

  final Floor floor;
  final Motion motion;
  final int[] targets;
  final Distances distances;

  private final Matching matching;
  private final Freeze freeze;
  private final Corrals corrals;
  private final SealedCorrals sealed;
  private final Regions regions;

  Course(Floor floor, Motion motion, int[] targets) {
    this.floor = floor;
    this.motion = motion;
    this.targets = targets;
    distances = Distances.to(floor, motion, targets);
    matching = new Matching(floor, motion, targets);
    freeze = new Freeze(floor, distances);
    corrals = new Corrals(floor, distances, /* allBoxes= */ true);
    sealed = new SealedCorrals(floor, distances);
    regions = new Regions(floor);
  }

  /** The boxes worth moving next. */
  int[] movable(int[] boxes, Regions around) {
    return motion == Motion.PUSH ? corrals.urgent(boxes, around) : boxes;
  }

  /** A quick test of a box set down on a free cell. */
  boolean freezes(boolean[] blocked, int cell) {
    if (motion == Motion.PULL) {
      return false;
    }
    blocked[cell] = true;
    boolean fatal = freeze.isFatal(blocked, cell);
    blocked[cell] = false;
    return fatal;
  }

  /** The thorough test of a position. */
  boolean isLost(Node node) {
    if (motion == Motion.PULL) {
      int[] all = Arrays.copyOf(node.boxes, targets.length);
      System.arraycopy(node.exits, 0, all, node.boxes.length, node.exits.length);
      return !matching.isPossible(all, NO_BOXES);
    }
    int[] frozen = freeze.among(node.boxes);
    for (int box : frozen) {
      if (!floor.isGoal(box)) {
        return true;
      }
    }
    if (!matching.isPossible(node.boxes, frozen)) {
      return true;
    }
    regions.findAll(floor.blockedBy(node.boxes), node.keeper);
    return corrals.urgent(node.boxes, regions).length == 0 || sealed.isAnySealed(regions, node.to);
  }

  /** How many positions the tests have searched. */
  long searched() {
    return sealed.searched();
  }
}
