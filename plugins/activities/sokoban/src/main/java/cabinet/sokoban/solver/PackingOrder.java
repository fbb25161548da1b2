package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Regions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds an order in which to fill the goals, by playing an easier game backwards: boxes are pulled
 * off the goals, and each vanishes on reaching a square where one starts.
 *
 * <p>An order is the cells that are filled at each stage, ending with the goals. If the search
 * gives up, the first stage is whatever it could not take apart.
 */
final class PackingOrder {
  private static final long MOST_WORK = 5_000_000;
  private static final int FAR = 63;

  private final Course backward;
  private final Floor floor;
  private final Regions ends;
  private final BooleanSupplier stop;
  private final int[] exits;
  private final int[] exitCosts;

  /** The ends are the regions of the solved position. */
  PackingOrder(Course forward, Course backward, Regions ends, BooleanSupplier stop) {
    this.backward = backward;
    this.ends = ends;
    this.stop = stop;
    floor = backward.floor;
    exits = Arrays.stream(backward.targets).filter(box -> !floor.isGoal(box)).toArray();
    exitCosts = new int[floor.size()];
    Arrays.fill(exitCosts, -1);
    // The boxes that start nearest to the goals are packed first, so their exits are used last.
    int farthest = Arrays.stream(exits).map(forward.distances::from).max().orElse(0);
    for (int exit : exits) {
      exitCosts[exit] = farthest - forward.distances.from(exit);
    }
  }

  /** Fills the deepest goals first, and says where to park any box that has to wait. */
  List<int[]> deepestFirst() {
    Distances out = Distances.to(floor, backward.motion, exits);
    return stages(cell -> 2 * (FAR - Math.min(FAR, out.from(cell))));
  }

  /** A second opinion: ties are broken arbitrarily, and boxes may wait wherever they like. */
  List<int[]> loose() {
    List<int[]> order = new ArrayList<>();
    for (int[] stage : stages(cell -> (int) (floor.boxKey(cell) & FAR))) {
      int[] goals = Arrays.stream(stage).filter(floor::isGoal).sorted().toArray();
      if (order.isEmpty() || !Arrays.equals(goals, order.get(order.size() - 1))) {
        order.add(goals);
      }
    }
    return order;
  }

  /** The urge of a cell says how soon to pull a box from there, other things being equal. */
  private List<int[]> stages(IntUnaryOperator urge) {
    Node best = unpack(urge, false);
    if (left(best) > 0) {
      Node parked = unpack(urge, true);
      best = left(parked) < left(best) ? parked : best;
    }
    List<int[]> order = new ArrayList<>();
    for (Node node = best; node != null; node = node.parent) {
      order.add(node.boxes);
    }
    return order.isEmpty() ? List.of(floor.goals()) : order;
  }

  /** With parking, merely getting a box off the goals counts as progress. */
  private @Nullable Node unpack(IntUnaryOperator urge, boolean parking) {
    boolean[] start = floor.blockedBy(backward.targets);
    long[] costs = new long[floor.size()];
    for (int cell = 0; cell < floor.size(); cell++) {
      costs[cell] =
          Feature.UNPACKED.times(start[cell] && floor.isGoal(cell) ? 1 : 2)
              + Feature.REGIONS.times(parking && floor.isGoal(cell) ? 1 : 0)
              + Feature.DISTANCE.times(urge.applyAsInt(cell));
    }
    Guide guide = new Guide(List.of(new Guide.Stage(costs)), Bars.none(), exitCosts);
    Search search = new Search(backward, guide, Feature.REGIONS).from(floor.goals(), ends);
    long budget = parking ? 2 * MOST_WORK : MOST_WORK;
    while (left(search.best()) > 0
        && !search.isExhausted()
        && search.work() < budget
        && !stop.getAsBoolean()) {
      search.step();
    }
    return search.best();
  }

  /** Zero once every box has left, but for those that start on goals and are back there. */
  private int left(@Nullable Node node) {
    int staying = backward.targets.length - exits.length;
    return node == null ? Integer.MAX_VALUE : Feature.UNPACKED.in(node.score) - staying;
  }
}
