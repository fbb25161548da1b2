package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Regions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A feature-space search (FESS, after Shoham and Schaeffer). Positions are grouped by their main
 * features, and the groups take turns to play their lightest untried move. So any progress, in
 * packing or in clearing the floor, opens a new group and gets a full share of the time.
 *
 * <p>A move weighs nothing if it is the best way to improve some feature, and otherwise one.
 */
final class Search {
  /** A position that this search reached, and the same one in a search from the other end. */
  record Meeting(Node ours, Node theirs) {}

  /** Most nodes never play more moves than this. One that does has its moves found again. */
  private static final int FIRST_MOVES = 8;

  private static final int LATER_MOVES = 32;
  private static final int ADVISER_TRIES = 4;
  private static final int BEST_GROUP_EVERY = 3;
  private static final List<Feature> ADVISED =
      List.of(
          Feature.STRAYS,
          Feature.UNPACKED,
          Feature.REGIONS,
          Feature.DOORS,
          Feature.BARRED,
          Feature.CLOSED);

  private final Course course;
  private final Floor floor;
  private final Feature grouping;
  private final MoveFinder finder;
  private final Seen seen = new Seen();
  private final List<Search> opposites = new ArrayList<>();
  private final Deque<Node> roots = new ArrayDeque<>();
  private final NavigableMap<Long, PriorityQueue<Node>> groups = new TreeMap<>();
  private long lastGroup = -1;
  private long steps;
  private long testWork;
  private boolean complete = true;
  private @Nullable Node best;
  private @Nullable Meeting meeting;

  /** A search that groups positions by one feature and those more important than it. */
  Search(Course course, Guide guide, Feature grouping) {
    this.course = course;
    this.grouping = grouping;
    floor = course.floor;
    finder = new MoveFinder(course, guide);
  }

  /** Starts from these boxes, with the keeper in each of the regions. */
  Search from(int[] boxes, Regions regions) {
    long boxesKey = 0;
    for (int box : boxes) {
      boxesKey += floor.boxKey(box);
    }
    for (int region = 0; region < regions.count(); region++) {
      long key = boxesKey;
      for (int i = 0; i < regions.size(region); i++) {
        key += floor.reachKey(regions.cell(region, i));
      }
      Node root = new Node(boxes, regions.cell(region, 0), boxes[0]);
      seen.put(key, root);
      roots.add(root);
    }
    return this;
  }

  /** Makes this search and one from the other end watch for each other's positions. */
  Search facing(Search opposite) {
    opposites.add(opposite);
    opposite.opposites.add(this);
    return this;
  }

  @Nullable Meeting meeting() {
    return meeting;
  }

  /** The best-scoring position so far. */
  @Nullable Node best() {
    return best;
  }

  boolean isExhausted() {
    return groups.isEmpty() && roots.isEmpty();
  }

  /** Whether no move was ever left out, so that an exhausted search is a proof. */
  boolean isComplete() {
    return complete;
  }

  int positions() {
    return seen.size();
  }

  /** A measure of the time spent that is the same on every machine. */
  long work() {
    return finder.work() + testWork;
  }

  /** Plays one move of the group whose turn it is. */
  void step() {
    if (!roots.isEmpty()) {
      expand(roots.remove(), true);
      return;
    }
    Node node = takeTurn();
    Options options = node.options;
    int index = options.take();
    if (!seen.contains(options.key(index))) {
      Node child = new Node(node, options, index, floor);
      boolean tested = options.weight(index) == 0;
      if (tested || isAlive(child, options.key(index))) {
        seen.put(options.key(index), child);
        expand(child, true);
      }
    }
    if (options.hasNext()) {
      file(node);
    } else if (options.partial) {
      expand(node, false);
    } else {
      node.options = Options.NONE;
    }
  }

  private Node takeTurn() {
    Map.Entry<Long, PriorityQueue<Node>> group = groups.firstEntry();
    if (++steps % BEST_GROUP_EVERY != 0) {
      Map.Entry<Long, PriorityQueue<Node>> next = groups.higherEntry(lastGroup);
      group = next == null ? group : next;
      lastGroup = group.getKey();
    }
    if (group.getValue().size() == 1) {
      groups.remove(group.getKey());
    }
    return group.getValue().remove();
  }

  private void file(Node node) {
    groups.computeIfAbsent(grouping.andAbove(node.record), key -> new PriorityQueue<>()).add(node);
  }

  private boolean isAlive(Node node, long key) {
    long before = course.searched();
    boolean lost = course.isLost(node);
    testWork += (course.searched() - before + 2) * floor.size();
    if (lost) {
      seen.put(key, null);
    }
    return !lost;
  }

  /** Gives a node its next few moves. Those that it has played are skipped, being seen. */
  private void expand(Node node, boolean first) {
    Options moves = finder.moves(node);
    complete &= !moves.partial;
    node.record = node.parent == null ? node.score : Math.min(node.score, node.parent.record);
    best = best == null || node.score < best.score ? node : best;
    for (int i = moves.size() - 1; i >= 0; i--) {
      for (Search opposite : opposites) {
        Node theirs = opposite.seen.node(moves.key(i));
        if (theirs != null) {
          meeting = new Meeting(new Node(node, moves, i, floor), theirs);
          return;
        }
      }
      if (seen.contains(moves.key(i))) {
        moves.remove(i);
      }
    }
    int keep = Math.min(moves.size(), first ? FIRST_MOVES : LATER_MOVES);
    Options kept = new Options(keep);
    if (first) {
      for (Feature feature : ADVISED) {
        advise(node, feature, moves, kept);
      }
    }
    while (kept.size() < keep && moves.size() > 0) {
      int next = moves.best();
      kept.add(moves, next, 1);
      moves.remove(next);
    }
    kept.partial = moves.size() > 0;
    node.options = kept;
    if (kept.hasNext()) {
      file(node);
    }
  }

  /** Keeps, free of weight, the best move that improves a feature and is better overall. */
  private void advise(Node node, Feature feature, Options moves, Options kept) {
    int advised = kept.bestThatImproves(feature, node.score);
    for (int tries = 0; tries < ADVISER_TRIES; tries++) {
      int choice = moves.bestThatImproves(feature, node.score);
      if (choice < 0 || (advised >= 0 && kept.score(advised) <= moves.score(choice))) {
        return;
      }
      if (isAlive(new Node(node, moves, choice, floor), moves.key(choice))) {
        kept.add(moves, choice, 0);
        moves.remove(choice);
        return;
      }
      moves.remove(choice);
    }
  }
}
