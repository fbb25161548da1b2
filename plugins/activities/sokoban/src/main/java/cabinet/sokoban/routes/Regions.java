package cabinet.sokoban.routes;

import java.util.Arrays;

/** The parts into which boxes cut the free floor. Region 0 is the keeper's. */
public final class Regions {
  /** The region of a wall or a box. */
  public static final int NONE = -1;

  private final Floor floor;
  private final int[] regions;
  private final int[] cells;
  private final int[] starts;
  private int count;
  private long reachKey;

  public Regions(Floor floor) {
    this.floor = floor;
    regions = new int[floor.size() + 1];
    cells = new int[floor.size()];
    starts = new int[floor.size() + 1];
  }

  /** Finds the keeper's region alone; all other cells are in none. */
  public void findReach(boolean[] blocked, int keeper) {
    Arrays.fill(regions, NONE);
    count = 0;
    reachKey = flood(blocked, keeper);
  }

  public void findAll(boolean[] blocked, int keeper) {
    findReach(blocked, keeper);
    for (int cell = 0; cell < floor.size(); cell++) {
      if (regions[cell] == NONE && !blocked[cell]) {
        flood(blocked, cell);
      }
    }
  }

  private long flood(boolean[] blocked, int from) {
    int queued = starts[count];
    long key = 0;
    cells[queued++] = from;
    regions[from] = count;
    for (int head = starts[count]; head < queued; head++) {
      int cell = cells[head];
      key += floor.reachKey(cell);
      for (int side = 0; side < 4; side++) {
        int next = floor.beside(cell, side);
        if (regions[next] == NONE && !blocked[next]) {
          regions[next] = count;
          cells[queued++] = next;
        }
      }
    }
    starts[++count] = queued;
    return key;
  }

  public int count() {
    return count;
  }

  public int of(int cell) {
    return regions[cell];
  }

  public boolean isReached(int cell) {
    return regions[cell] == 0;
  }

  public int size(int region) {
    return starts[region + 1] - starts[region];
  }

  /** One of a region's cells, by an index below its size. */
  public int cell(int region, int index) {
    return cells[starts[region] + index];
  }

  /** The keeper's share of the position's key. */
  public long reachKey() {
    return reachKey;
  }
}
