package cabinet.dots.rules;

import cabinet.api.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game in progress: the edges drawn, the boxes captured, and whose turn it is. */
public final class Board {
  private final int rows;
  private final int cols;
  private final Map<Edge, Player> drawn = new LinkedHashMap<>();
  private final Map<Cell, Player> owners = new HashMap<>();
  private Player turn = Player.ONE;
  private @Nullable Edge last;

  /** Creates an empty board of so many boxes. */
  public Board(int rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** Returns its height in boxes. */
  public int rows() {
    return rows;
  }

  /** Returns its width in boxes. */
  public int cols() {
    return cols;
  }

  /** Returns who is to move. */
  public Player turn() {
    return turn;
  }

  /** Returns whether the edge lies on this board. */
  public boolean has(Edge edge) {
    return edge.horizontal()
        ? edge.box().isWithin(rows + 1, cols)
        : edge.box().isWithin(rows, cols + 1);
  }

  /** Returns who drew an edge, if anybody has. */
  public Optional<Player> drawer(Edge edge) {
    return Optional.ofNullable(drawn.get(edge));
  }

  /** Returns who captured a box, if anybody has. */
  public Optional<Player> owner(Cell box) {
    return Optional.ofNullable(owners.get(box));
  }

  /** Returns the edges drawn, in order. */
  public List<Edge> drawn() {
    return List.copyOf(drawn.keySet());
  }

  /** Returns the edge drawn last. */
  public Optional<Edge> last() {
    return Optional.ofNullable(last);
  }

  /** Returns the edges not yet drawn, in reading order. */
  public List<Edge> free() {
    List<Edge> free = new ArrayList<>();
    for (int line = 0; line <= 2 * rows; line++) {
      for (int col = 0; col <= cols; col++) {
        Edge edge = new Edge(line % 2 == 0, new Cell(line / 2, col));
        if (has(edge) && !drawn.containsKey(edge)) {
          free.add(edge);
        }
      }
    }
    return free;
  }

  /** Draws a free edge and returns the boxes that it captures. With none, the turn passes. */
  public List<Cell> draw(Edge edge) {
    if (!has(edge) || drawn.putIfAbsent(edge, turn) != null) {
      throw new IllegalArgumentException(edge + " is not a free edge");
    }
    last = edge;
    List<Cell> captured = new ArrayList<>();
    for (Cell box : edge.sides()) {
      if (drawn.keySet().containsAll(Edge.around(box))) {
        owners.put(box, turn);
        captured.add(box);
      }
    }
    if (captured.isEmpty()) {
      pass();
    }
    return captured;
  }

  /** Gives the turn to the other player. */
  public void pass() {
    turn = turn.other();
  }

  /** Returns how many boxes a player has. */
  public int score(Player player) {
    return Collections.frequency(owners.values(), player);
  }

  /** Returns whether every box is captured. */
  public boolean isFull() {
    return owners.size() == rows * cols;
  }

  /** Returns who has more boxes, unless they are level. */
  public Optional<Player> leader() {
    int margin = score(Player.ONE) - score(Player.TWO);
    return margin == 0 ? Optional.empty() : Optional.of(margin > 0 ? Player.ONE : Player.TWO);
  }
}
