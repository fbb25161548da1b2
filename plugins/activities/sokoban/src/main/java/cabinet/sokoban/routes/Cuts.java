package cabinet.sokoban.routes;

import java.util.Arrays;

/**
 * Tells, for a box set down on any free cell, how it would cut the free floor into pieces.
 *
 * <p>One depth-first walk finds all the cut vertices. After it, which sides of the box the keeper
 * can walk between, and the size and key of his piece, take constant time for every cell.
 */
public final class Cuts {
  private static final int BLOCKED = -2;
  private static final int REST = -1;

  private final Floor floor;
  private final int[] order;
  private final int[] low;
  private final int[] end;
  private final int[] parent;
  private final int[] tried;
  private final int[] visited;
  private final long[] keysBefore;
  private final boolean[] labelled;

  /** For each cell and side: the child whose subtree is cut off there, REST or BLOCKED. */
  private final int[] pieces;

  private int count;

  public Cuts(Floor floor) {
    this.floor = floor;
    int cells = floor.size() + 1;
    order = new int[cells];
    Arrays.fill(order, -1);
    low = new int[cells];
    end = new int[cells];
    parent = new int[cells];
    tried = new int[cells];
    visited = new int[cells];
    keysBefore = new long[cells];
    labelled = new boolean[cells];
    pieces = new int[4 * cells];
  }

  /** Studies the free cells that are joined to one free cell. */
  public void study(boolean[] blocked, int root) {
    forget();
    walk(blocked, root);
  }

  /** Studies all free cells. After this only {@link #sidesWith} has a meaning. */
  public void studyAll(boolean[] blocked) {
    forget();
    for (int cell = 0; cell < floor.size(); cell++) {
      if (!blocked[cell] && order[cell] < 0) {
        walk(blocked, cell);
      }
    }
  }

  private void forget() {
    for (int i = 0; i < count; i++) {
      order[visited[i]] = -1;
    }
    count = 0;
  }

  private void walk(boolean[] blocked, int root) {
    enter(root, -1);
    int cell = root;
    while (cell >= 0) {
      if (tried[cell] < 4) {
        int next = floor.beside(cell, tried[cell]++);
        if (order[next] >= 0) {
          low[cell] = Math.min(low[cell], order[next]);
        } else if (!blocked[next]) {
          enter(next, cell);
          cell = next;
        }
      } else {
        end[cell] = count;
        int above = parent[cell];
        if (above >= 0) {
          low[above] = Math.min(low[above], low[cell]);
        }
        cell = above;
      }
    }
  }

  private void enter(int cell, int from) {
    order[cell] = count;
    low[cell] = count;
    parent[cell] = from;
    tried[cell] = 0;
    labelled[cell] = false;
    visited[count] = cell;
    keysBefore[count + 1] = keysBefore[count] + floor.reachKey(cell);
    count++;
  }

  private void label(int cell) {
    if (labelled[cell]) {
      return;
    }
    labelled[cell] = true;
    for (int side = 0; side < 4; side++) {
      pieces[4 * cell + side] = order[floor.beside(cell, side)] < 0 ? BLOCKED : REST;
    }
    for (int way = 0; way < 4; way++) {
      int child = floor.beside(cell, way);
      if (order[child] >= 0 && parent[child] == cell && low[child] >= order[cell]) {
        for (int side = 0; side < 4; side++) {
          int place = order[floor.beside(cell, side)];
          if (place >= order[child] && place < end[child]) {
            pieces[4 * cell + side] = child;
          }
        }
      }
    }
  }

  /** The sides of a box on the cell that the keeper can walk to from a free side, as four bits. */
  public int sidesWith(int cell, int side) {
    label(cell);
    int sides = 0;
    for (int other = 0; other < 4; other++) {
      if (pieces[4 * cell + other] == pieces[4 * cell + side]) {
        sides |= 1 << other;
      }
    }
    return sides;
  }

  /** How many pieces a box on the cell leaves of the studied floor. */
  public int pieceCount(int cell) {
    label(cell);
    int found = parent[cell] < 0 ? 0 : 1;
    for (int side = 0; side < 4; side++) {
      if (isCutOff(cell, side)) {
        found++;
      }
    }
    return found;
  }

  /** True for exactly one side of each piece other than the rest. */
  private boolean isCutOff(int cell, int side) {
    return pieces[4 * cell + side] == floor.beside(cell, side);
  }

  /** How many cells the keeper can reach from that side of a box on the cell. */
  public int reach(int cell, int side) {
    label(cell);
    int piece = pieces[4 * cell + side];
    if (piece != REST) {
      return end[piece] - order[piece];
    }
    int rest = count - 1;
    for (int other = 0; other < 4; other++) {
      rest -= isCutOff(cell, other) ? reach(cell, other) : 0;
    }
    return rest;
  }

  /** How many cells were studied. */
  public int reach() {
    return count;
  }

  /** The sum of the reach keys of the cells that {@link #reach(int, int)} counts. */
  public long reachKey(int cell, int side) {
    label(cell);
    int piece = pieces[4 * cell + side];
    if (piece != REST) {
      return keysBefore[end[piece]] - keysBefore[order[piece]];
    }
    long rest = keysBefore[count] - floor.reachKey(cell);
    for (int other = 0; other < 4; other++) {
      rest -= isCutOff(cell, other) ? reachKey(cell, other) : 0;
    }
    return rest;
  }

  /** The sum of the reach keys of all cells studied. */
  public long reachKey() {
    return keysBefore[count];
  }
}
