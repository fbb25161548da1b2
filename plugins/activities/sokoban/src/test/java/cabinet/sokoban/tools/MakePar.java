package cabinet.sokoban.tools;

import cabinet.api.TextFiles;
import cabinet.sokoban.deadlocks.DeadBoxes;
import cabinet.sokoban.reader.LevelFile;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Walk;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Step;
import cabinet.sokoban.solver.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Prints the par file of a collection. Each solution is the solver's, shortened until there is no
 * better one that strays from its positions by only one box at a time.
 */
public final class MakePar {
  private record Position(BitSet boxes, int keeper) {}

  private record Node(Position position, int moves, int pushes, @Nullable Node from, String steps) {
    String path() {
      return from == null ? steps : from.path() + steps;
    }
  }

  private final Game start;
  private final Floor floor;
  private final DeadBoxes dead;

  private MakePar(Game start) {
    this.start = start;
    floor = new Floor(start.level());
    dead = new DeadBoxes(floor);
  }

  public static void main(String[] args) throws IOException {
    if (args.length != 1) {
      System.err.println("usage: sokoban par FILE");
      System.exit(2);
    }
    LevelFile file = LevelFile.read(TextFiles.decode(Files.readAllBytes(Path.of(args[0]))));
    for (int i = 0; i < file.size(); i++) {
      Game won = new MakePar(Game.start(file.level(i))).solve();
      System.out.println(won.moves() + " " + won.pushes() + " " + won.steps());
    }
  }

  private Game solve() {
    Game best = start.after(new Solver(start).solve(() -> false).steps());
    while (true) {
      Game next = bestNear(best);
      if (next.moves() == best.moves() && next.pushes() == best.pushes()) {
        return best;
      }
      best = next;
    }
  }

  /** Dijkstra's search, by moves and then pushes, among the positions near a solution's. */
  private Game bestNear(Game solution) {
    Set<BitSet> near = new HashSet<>();
    Game game = start;
    near.addAll(lessOneBox(boxes(game)));
    for (char step : solution.steps().toCharArray()) {
      game = game.after(String.valueOf(step));
      near.addAll(lessOneBox(boxes(game)));
    }
    PriorityQueue<Node> queue =
        new PriorityQueue<>(Comparator.comparingInt(Node::moves).thenComparingInt(Node::pushes));
    queue.add(new Node(new Position(boxes(start), floor.cell(start.keeper())), 0, 0, null, ""));
    Set<Position> seen = new HashSet<>();
    while (true) {
      Node node = queue.remove();
      if (node.position().boxes().stream().allMatch(floor::isGoal)) {
        return start.after(node.path());
      } else if (seen.add(node.position())) {
        queue.addAll(pushes(node, near));
      }
    }
  }

  private List<Node> pushes(Node node, Set<BitSet> near) {
    List<Node> found = new ArrayList<>();
    int[] boxes = node.position().boxes().stream().toArray();
    boolean[] blocked = floor.blockedBy(boxes);
    for (int box : boxes) {
      for (int side = 0; side < 4; side++) {
        int to = floor.beside(box, side);
        if (blocked[to] || dead.isDeadCell(to)) {
          continue;
        }
        BitSet moved = (BitSet) node.position().boxes().clone();
        moved.clear(box);
        moved.set(to);
        int behind = floor.beside(box, Floor.opposite(side));
        String walk =
            lessOneBox(moved).stream().anyMatch(near::contains)
                ? Walk.between(floor, blocked, node.position().keeper(), behind)
                : null;
        if (walk != null) {
          String steps = walk + Step.ALL.get(side).letter();
          found.add(
              new Node(
                  new Position(moved, box),
                  node.moves() + steps.length(),
                  node.pushes() + 1,
                  node,
                  steps));
        }
      }
    }
    return found;
  }

  private BitSet boxes(Game game) {
    BitSet boxes = new BitSet();
    for (int box : floor.boxes(game)) {
      boxes.set(box);
    }
    return boxes;
  }

  /** Two arrangements differ by at most one box if they have one of these in common. */
  private static List<BitSet> lessOneBox(BitSet boxes) {
    List<BitSet> all = new ArrayList<>();
    for (int box = boxes.nextSetBit(0); box >= 0; box = boxes.nextSetBit(box + 1)) {
      BitSet rest = (BitSet) boxes.clone();
      rest.clear(box);
      all.add(rest);
    }
    return all;
  }
}
