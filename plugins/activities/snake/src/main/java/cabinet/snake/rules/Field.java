package cabinet.snake.rules;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Outcome;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The board, with the snake and its food on it. */
public final class Field {
  private final int rows;
  private final int cols;
  private final boolean wraps;
  private final Dice dice;
  private final Deque<Cell> body = new ArrayDeque<>();
  private final boolean[] covered;
  private Direction heading = Direction.LEFT;
  private @Nullable Cell food;
  private boolean crashed;
  private int crossings;

  /** Creates one with a snake of one cell in its middle, heading left. */
  public Field(int rows, int cols, boolean wraps, Dice dice) {
    this.rows = rows;
    this.cols = cols;
    this.wraps = wraps;
    this.dice = dice;
    this.covered = new boolean[rows * cols];
    enter(new Cell(rows / 2, cols / 2));
    placeFood();
  }

  /** Returns its height. */
  public int rows() {
    return rows;
  }

  /** Returns its width. */
  public int cols() {
    return cols;
  }

  /** Returns whether opposite edges are joined. */
  public boolean wraps() {
    return wraps;
  }

  /** Returns the snake's cells, head first. */
  public List<Cell> body() {
    return List.copyOf(body);
  }

  /** Returns the snake's first cell. */
  public Cell head() {
    return body.getFirst();
  }

  /** Returns the way of the last step, even if that was a crash. */
  public Direction heading() {
    return heading;
  }

  /** Returns where the food is, which is nowhere once the snake fills the board. */
  public @Nullable Cell food() {
    return food;
  }

  /** Returns how much the snake has eaten. */
  public int score() {
    return body.size() - 1;
  }

  /** Returns how often the head has left by one edge and come in by another. */
  public int crossings() {
    return crossings;
  }

  /** Returns whether the game is won, lost or still going. */
  public Outcome outcome() {
    if (crashed) {
      return Outcome.LOST;
    }
    return food == null ? Outcome.WON : Outcome.PLAYING;
  }

  /** Returns the neighbour of a cell, which may be off the board unless the edges are joined. */
  public Cell beside(Cell cell, Direction direction) {
    Cell next = cell.next(direction);
    return wraps
        ? new Cell(Math.floorMod(next.row(), rows), Math.floorMod(next.col(), cols))
        : next;
  }

  /** Moves the snake one cell. If that is a crash, it stays where it was. */
  void step(Direction direction, boolean tailIsFree) {
    heading = direction;
    Cell next = beside(head(), direction);
    boolean followsTail = tailIsFree && next.equals(body.getLast());
    if (!next.isWithin(rows, cols) || (covered[index(next)] && !followsTail)) {
      crashed = true;
      return;
    }
    crossings += next.equals(head().next(direction)) ? 0 : 1;
    if (next.equals(food)) {
      enter(next);
      placeFood();
    } else {
      covered[index(body.removeLast())] = false;
      enter(next);
    }
  }

  private void enter(Cell cell) {
    body.addFirst(cell);
    covered[index(cell)] = true;
  }

  private void placeFood() {
    int empty = covered.length - body.size();
    food = null;
    int toSkip = empty == 0 ? 0 : dice.nextInt(empty);
    for (int i = 0; i < covered.length && food == null; i++) {
      if (!covered[i] && toSkip-- == 0) {
        food = new Cell(i / cols, i % cols);
      }
    }
  }

  private int index(Cell cell) {
    return cell.row() * cols + cell.col();
  }
}
