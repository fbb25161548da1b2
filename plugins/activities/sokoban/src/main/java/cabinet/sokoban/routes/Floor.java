package cabinet.sokoban.routes;

import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Level;
import cabinet.sokoban.rules.Step;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The inside of a level as a graph, for searching. Its squares are renumbered as <em>cells</em>
 * from 0, and one more cell, {@link #wall}, stands for every wall. The four <em>sides</em> of a
 * cell are numbered as {@link Step#ALL}.
 */
public final class Floor {
  private final int size;
  private final int[] squares;
  private final int[] cells;
  private final int[] neighbours;
  private final boolean[] goal;
  private final long[] keys;

  public Floor(Level level) {
    squares = IntStream.range(0, level.squares()).filter(level::isInside).toArray();
    size = squares.length;
    cells = new int[level.squares()];
    Arrays.fill(cells, size);
    goal = new boolean[size + 1];
    for (int cell = 0; cell < size; cell++) {
      cells[squares[cell]] = cell;
      goal[cell] = level.isGoal(squares[cell]);
    }
    neighbours = new int[4 * (size + 1)];
    Arrays.fill(neighbours, size);
    for (int i = 0; i < 4 * size; i++) {
      neighbours[i] = cells[level.beside(squares[i / 4], Step.ALL.get(i % 4))];
    }
    keys = new long[2 * size];
    Arrays.setAll(keys, i -> scramble(i + 1L));
  }

  /** Spreads a number over all 64 bits. */
  public static long scramble(long number) {
    long bits = number * 0x9E3779B97F4A7C15L;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }

  public static int opposite(int side) {
    return side ^ 2;
  }

  public int size() {
    return size;
  }

  /** The cell beyond every edge. It is its own neighbour. */
  public int wall() {
    return size;
  }

  public int beside(int cell, int side) {
    return neighbours[4 * cell + side];
  }

  public boolean isGoal(int cell) {
    return goal[cell];
  }

  public int[] goals() {
    return IntStream.range(0, size).filter(this::isGoal).toArray();
  }

  public int square(int cell) {
    return squares[cell];
  }

  /** The cell of a square of the level; the wall if it is not inside. */
  public int cell(int square) {
    return cells[square];
  }

  public int[] boxes(Game game) {
    return Arrays.stream(game.boxes()).map(this::cell).toArray();
  }

  /** A new table of which cells are blocked: the wall and those given. */
  public boolean[] blockedBy(int... boxes) {
    boolean[] blocked = new boolean[size + 1];
    blocked[size] = true;
    for (int box : boxes) {
      blocked[box] = true;
    }
    return blocked;
  }

  /** A position's key is the sum of this for each box and {@link #reachKey} for each cell. */
  public long boxKey(int cell) {
    return keys[2 * cell];
  }

  /** What a cell that the keeper can walk to adds to a position's key. */
  public long reachKey(int cell) {
    return keys[2 * cell + 1];
  }
}
