package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Builds the guides that the searches follow. */
final class Guides {
  private Guides() {}

  /** Counts the boxes that are not on a target, in whatever order they get there. */
  static Guide anyOrder(Course course, Bars bars) {
    Floor floor = course.floor;
    long[] costs = new long[floor.size()];
    for (int cell = 0; cell < floor.size(); cell++) {
      if (course.distances.from(cell) > 0) {
        costs[cell] = Feature.UNPACKED.times(1) + looseCost(course, cell);
      }
    }
    return new Guide(List.of(new Guide.Stage(costs)), bars);
  }

  /** Follows a packing order: the cells that are filled at each stage, ending with the goals. */
  static Guide inOrder(Course course, List<int[]> order, int[] boxes, Bars bars) {
    Floor floor = course.floor;
    int[] lastUse = lastUses(floor, order);
    int[] uses = Arrays.stream(boxes).map(box -> lastUse[box]).sorted().toArray();
    // A stray is a box that must be packed sooner than most of those at the start.
    int usual = uses[uses.length / 2];
    List<Guide.Stage> stages = new ArrayList<>();
    // Stage -1 counts the cells of stage 0 in any order, as the order may not reach the start.
    for (int stage = -1; stage < order.size(); stage++) {
      int[] filled = order.get(Math.max(stage, 0));
      long[] costs = new long[floor.size()];
      for (int cell = 0; cell < floor.size(); cell++) {
        boolean stray = lastUse[cell] < Math.max(usual, stage + 1);
        costs[cell] = looseCost(course, cell) + Feature.STRAYS.times(stray ? 1 : 0);
      }
      for (int cell : filled) {
        costs[cell] = stage < 0 ? -Feature.UNPACKED.times(1) : 0;
      }
      int toDo = order.size() - 1 + (stage < 0 ? filled.length : -stage);
      stages.add(
          new Guide.Stage(stage < 0 ? new int[0] : filled, Feature.UNPACKED.times(toDo), costs));
    }
    return new Guide(stages, bars);
  }

  /** For each cell, the last stage that a box from there could complete; 0 for none. */
  private static int[] lastUses(Floor floor, List<int[]> order) {
    int[] lastUse = new int[floor.size()];
    for (int stage = 1; stage < order.size(); stage++) {
      boolean[] before = floor.blockedBy(order.get(stage - 1));
      int[] added = Arrays.stream(order.get(stage)).filter(cell -> !before[cell]).toArray();
      if (order.get(stage).length > order.get(stage - 1).length) {
        Distances distances = Distances.to(floor, Motion.PUSH, before, added);
        for (int cell = 0; cell < floor.size(); cell++) {
          lastUse[cell] = distances.isDead(cell) ? lastUse[cell] : stage;
        }
      }
    }
    return lastUse;
  }

  private static long looseCost(Course course, int cell) {
    return Feature.DOORS.times(isDoor(course.floor, cell) ? 1 : 0)
        + Feature.DISTANCE.times(course.distances.isDead(cell) ? 0 : course.distances.from(cell));
  }

  /** Whether the keeper cannot get round a box here by the eight squares about it. */
  private static boolean isDoor(Floor floor, int cell) {
    int arcs = 0;
    for (int side = 0; side < 4; side++) {
      int next = floor.beside(cell, side);
      int turn = (side + 1) % 4;
      boolean joined =
          floor.beside(next, turn) != floor.wall() && floor.beside(cell, turn) != floor.wall();
      arcs += next != floor.wall() && !joined ? 1 : 0;
    }
    return arcs > 1;
  }
}
