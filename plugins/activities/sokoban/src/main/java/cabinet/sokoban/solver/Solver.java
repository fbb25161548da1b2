package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import cabinet.sokoban.routes.Regions;
import cabinet.sokoban.rules.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Solves one position. No single search suits every level, so four take turns until one from the
 * start meets the one from the end. Turns are measured in work done, never in time: the same
 * position always gets the same solution.
 */
public final class Solver {
  /** How a search ended. */
  public enum Verdict {
    SOLVED,
    /** Proved to have no solution. */
    IMPOSSIBLE,
    STOPPED,
    OUT_OF_MEMORY
  }

  /** A verdict and, if it is solved, the LURD letters that win. */
  public record Answer(Verdict verdict, String steps) {}

  private static final long MOST_BYTES = 450L << 20;

  /** A node with its moves and its share of the table, boxes apart. */
  private static final int BYTES_A_POSITION = 480;

  /** Tiny levels are solved before a packing order would be found, so it waits for this work. */
  private static final long FIRST_ORDER_AT = 200_000;

  private static final long SECOND_ORDER_AT = 20_000_000;

  /** A search and its share of the work. */
  private record Runner(Search search, int share) {
    long pace() {
      return search.work() / share;
    }
  }

  private final Floor floor;
  private final int[] boxes;
  private final int keeper;
  private final List<Runner> runners = new ArrayList<>();
  private long positions;

  /** A solver for a game that is not yet won. */
  public Solver(Game game) {
    floor = new Floor(game.level());
    boxes = floor.boxes(game);
    keeper = floor.cell(game.keeper());
  }

  /** How many positions it has searched so far. The stop signal may ask. */
  public long positions() {
    return positions;
  }

  /** Searches until there is an answer, or until the signal, which it asks often, says stop. */
  public Answer solve(BooleanSupplier stop) {
    try {
      return race(stop);
    } catch (OutOfMemoryError heapSmallerThanItsBound) {
      runners.clear();
      return new Answer(Verdict.OUT_OF_MEMORY, "");
    } finally {
      runners.clear();
    }
  }

  private Answer race(BooleanSupplier stop) {
    Course forward = new Course(floor, Motion.PUSH, floor.goals());
    if (isPlainlyLost(forward, stop)) {
      return new Answer(Verdict.IMPOSSIBLE, "");
    }
    Course backward = new Course(floor, Motion.PULL, boxes);
    Regions start = new Regions(floor);
    start.findReach(floor.blockedBy(boxes), keeper);
    Regions ends = ends();
    Bars bars = Bars.of(floor, Motion.PUSH, floor.goals());
    PackingOrder orders = new PackingOrder(forward, backward, ends, stop);

    Search back = new Search(backward, Guides.anyOrder(backward, Bars.none()), Feature.REGIONS);
    runners.add(new Runner(back.from(floor.goals(), ends), 2));
    enter(new Search(forward, Guides.anyOrder(forward, bars), Feature.DOORS), start, 2);
    while (!stop.getAsBoolean()) {
      Runner runner = runners.get(0);
      long work = 0;
      positions = 0;
      for (Runner other : runners) {
        runner = isBehind(other, runner) ? other : runner;
        work += other.search().work();
        positions += other.search().positions();
      }
      Search search = runner.search();
      search.step();
      Search.Meeting met = search.meeting();
      if (met != null) {
        List<Move> moves =
            search == back ? joined(met.theirs(), met.ours()) : joined(met.ours(), met.theirs());
        return new Answer(Verdict.SOLVED, new Shortener(floor, boxes, keeper).steps(moves, stop));
      } else if (search.isExhausted() && search.isComplete()) {
        return new Answer(Verdict.IMPOSSIBLE, "");
      } else if (positions * (BYTES_A_POSITION + 4L * boxes.length) > MOST_BYTES
          || runners.stream().allMatch(each -> each.search().isExhausted())) {
        return new Answer(Verdict.OUT_OF_MEMORY, "");
      } else if (runners.size() == 2 && work > FIRST_ORDER_AT) {
        Guide guide = Guides.inOrder(forward, orders.deepestFirst(), boxes, bars);
        enter(new Search(forward, guide, Feature.UNPACKED), start, 6);
      } else if (runners.size() == 3 && work > SECOND_ORDER_AT) {
        Guide guide = Guides.inOrder(forward, orders.loose(), boxes, bars);
        enter(new Search(forward, guide, Feature.BARRED), start, 3);
      }
    }
    return new Answer(Verdict.STOPPED, "");
  }

  private static boolean isBehind(Runner one, Runner other) {
    return other.search().isExhausted()
        || (!one.search().isExhausted() && one.pace() < other.pace());
  }

  private void enter(Search forward, Regions start, int share) {
    runners.add(new Runner(forward.from(boxes, start).facing(runners.get(0).search()), share));
  }

  /** The searches test only the corrals by the box just moved, so here each box has a turn. */
  private boolean isPlainlyLost(Course forward, BooleanSupplier stop) {
    return Arrays.stream(boxes).anyMatch(forward.distances::isDead)
        || Arrays.stream(boxes)
            .limit(Long.SIZE)
            .takeWhile(box -> !stop.getAsBoolean())
            .anyMatch(box -> forward.isLost(new Node(boxes, keeper, box)));
  }

  /** The regions in which the keeper may be when the level is solved. */
  private Regions ends() {
    boolean[] solved = floor.blockedBy(floor.goals());
    int free = 0;
    while (solved[free]) {
      free++;
    }
    Regions ends = new Regions(floor);
    ends.findAll(solved, free);
    return ends;
  }

  /** The pushes that lead to a position, and then the pulls that led to it, undone. */
  private List<Move> joined(Node pushed, Node pulled) {
    List<Move> moves = new ArrayList<>();
    for (Node node = pushed; node.parent != null; node = node.parent) {
      moves.add(0, move(node.from, node.to, node));
    }
    for (Node node = pulled; node.parent != null; node = node.parent) {
      moves.add(move(node.to, node.from, node.parent));
    }
    return moves;
  }

  private Move move(int from, int to, Node after) {
    Regions regions = new Regions(floor);
    regions.findReach(floor.blockedBy(after.boxes), after.keeper);
    int side = 0;
    while (!regions.isReached(floor.beside(to, side))) {
      side++;
    }
    return new Move(from, to, side);
  }
}
