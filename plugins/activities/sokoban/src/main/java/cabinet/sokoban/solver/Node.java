package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Floor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A position in a search tree, with the best few moves from it that are still untried. */
final class Node implements Comparable<Node> {
  final @Nullable Node parent;

  /** The cell that the last box moved left. */
  final int from;

  /** The cell that it came to. */
  final int to;

  final int[] boxes;
  final int keeper;

  /** The cells where boxes have left the floor; only the search for a packing order has any. */
  final int[] exits;

  /** How many of the moves that led here had no adviser behind them. */
  final int weight;

  /** The best score here or on the way here, which decides the node's group. */
  long record;

  long score;
  Options options = Options.NONE;

  /** A root. Any of its boxes may be named as the last one moved. */
  Node(int[] boxes, int keeper, int moved) {
    parent = null;
    from = moved;
    to = moved;
    this.boxes = boxes;
    this.keeper = keeper;
    exits = new int[0];
    weight = 0;
  }

  /** The position after one of a parent's moves. */
  Node(Node parent, Options moves, int index, Floor floor) {
    this.parent = parent;
    from = moves.from(index);
    to = moves.to(index);
    keeper = floor.beside(to, moves.side(index));
    weight = parent.weight + moves.weight(index);
    boolean leaves = moves.leaves(index);
    int last = parent.boxes.length - 1;
    boxes = Arrays.copyOf(parent.boxes, leaves ? last : last + 1);
    for (int i = 0; i < boxes.length; i++) {
      if (boxes[i] == from) {
        boxes[i] = leaves ? parent.boxes[last] : to;
      }
    }
    exits = leaves ? Arrays.copyOf(parent.exits, parent.exits.length + 1) : parent.exits;
    if (leaves) {
      exits[exits.length - 1] = to;
    }
  }

  /** Orders nodes by their next move: the lightest first, and then the best looking. */
  @Override
  public int compareTo(Node other) {
    int byWeight = weight + options.weight() - other.weight - other.options.weight();
    return byWeight != 0 ? byWeight : Long.compare(options.score(), other.options.score());
  }
}
