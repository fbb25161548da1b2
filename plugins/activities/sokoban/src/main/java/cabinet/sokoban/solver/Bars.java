package cabinet.sokoban.solver;

import cabinet.sokoban.routes.Cuts;
import cabinet.sokoban.routes.Distances;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import java.util.Arrays;

/** Counts the pairs of boxes in which one, left where it is, keeps the other from every target. */
final class Bars {
  /** The table grows as the square of the floor, so larger floors go without. */
  private static final int MOST_CELLS = 600;

  /** For each two cells: 0, or 1 or 2 as one or both bar the other. */
  private final byte[][] pairs;

  private final int[] withBoxes;
  private int total;

  private Bars(int cells) {
    pairs = new byte[cells][cells];
    withBoxes = new int[cells];
  }

  static Bars none() {
    return new Bars(0);
  }

  static Bars of(Floor floor, Motion motion, int[] targets) {
    if (floor.size() > MOST_CELLS) {
      return none();
    }
    Bars bars = new Bars(floor.size());
    Distances open = Distances.to(floor, motion, targets);
    Cuts cuts = new Cuts(floor);
    for (int bar = 0; bar < floor.size(); bar++) {
      if (open.isDead(bar) || open.from(bar) == 0) {
        continue;
      }
      boolean[] blocked = floor.blockedBy(bar);
      cuts.studyAll(blocked);
      Distances barred = new Distances(floor, motion, blocked, cuts, targets);
      for (int cell = 0; cell < floor.size(); cell++) {
        if (cell != bar && barred.isDead(cell) && !open.isDead(cell)) {
          bars.pairs[bar][cell]++;
          bars.pairs[cell][bar]++;
        }
      }
    }
    return bars;
  }

  /** Takes a position into view, and returns its count. */
  int view(int[] boxes) {
    total = 0;
    if (pairs.length > 0) {
      Arrays.fill(withBoxes, 0);
      for (int box : boxes) {
        total += withBoxes[box];
        byte[] row = pairs[box];
        for (int cell = 0; cell < row.length; cell++) {
          withBoxes[cell] += row[cell];
        }
      }
    }
    return total;
  }

  /** The count for the position in view after one box moves. */
  int after(int from, int to) {
    return pairs.length == 0 ? 0 : total - withBoxes[from] + withBoxes[to] - pairs[from][to];
  }
}
