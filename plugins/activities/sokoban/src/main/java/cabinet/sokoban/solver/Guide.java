package cabinet.sokoban.solver;

import java.util.Arrays;
import java.util.List;

/**
 * Scores where the boxes stand. The way to the end is a list of stages; a position is at the last
 * stage whose cells are all filled, and that stage gives each box a cost by its cell.
 */
final class Guide {
  /** One stage. The first of a guide needs no cell filled. */
  static final class Stage {
    private final int[] cells;
    private final boolean[] needed;
    private final long base;
    private final long[] costs;

    /** The only stage of a guide that has no order. */
    Stage(long[] costs) {
      this(new int[0], 0, costs);
    }

    Stage(int[] cells, long base, long[] costs) {
      this.cells = cells;
      this.base = base;
      this.costs = costs;
      needed = new boolean[costs.length];
      for (int cell : cells) {
        needed[cell] = true;
      }
    }
  }

  private final List<Stage> stages;
  private final Bars bars;
  private final int[] exitCosts;

  // The stages that the position in view is within one move of, latest first.
  private final Stage[] near;
  private final int[] missing;
  private final long[] totals;

  Guide(List<Stage> stages, Bars bars) {
    this(stages, bars, new int[0]);
  }

  /**
   * A guide to an easier game, in which one box may leave the floor at each exit.
   *
   * @param exitCosts by cell, how unwelcome it is to leave there; negative where there is no exit
   */
  Guide(List<Stage> stages, Bars bars, int[] exitCosts) {
    this.exitCosts = exitCosts;
    this.stages = stages;
    this.bars = bars;
    near = new Stage[stages.size()];
    missing = new int[stages.size()];
    totals = new long[stages.size()];
    Arrays.fill(near, stages.get(0));
  }

  /** Takes a position into view, and returns its score. */
  long view(int[] boxes, boolean[] blocked) {
    int count = 0;
    int current = -1;
    for (int i = stages.size() - 1; i >= 0; i--) {
      Stage stage = stages.get(i);
      int empty = 0;
      for (int k = stage.cells.length - 1; k >= 0 && empty < 2; k--) {
        empty += blocked[stage.cells[k]] ? 0 : 1;
      }
      if (empty < 2) {
        totals[count] = stage.base;
        for (int box : boxes) {
          totals[count] += stage.costs[box];
        }
        current = current < 0 && empty == 0 ? count : current;
        missing[count] = empty;
        near[count++] = stage;
      }
    }
    return totals[current] + Feature.BARRED.times(bars.view(boxes));
  }

  boolean isExit(int cell) {
    return cell < exitCosts.length && exitCosts[cell] >= 0;
  }

  /** The score of the position in view after a box leaves by an exit. */
  long afterLeaving(int from, int exit) {
    return totals[0] - near[0].costs[from] + Feature.DISTANCE.times(exitCosts[exit]);
  }

  /** The score of the position in view after one box moves. */
  long after(int from, int to) {
    int i = 0;
    while (missing[i] + (near[i].needed[from] ? 1 : 0) - (near[i].needed[to] ? 1 : 0) > 0) {
      i++;
    }
    return totals[i]
        - near[i].costs[from]
        + near[i].costs[to]
        + Feature.BARRED.times(bars.after(from, to));
  }
}
