package cabinet.dots.rules;

import cabinet.api.Cell;
import java.util.List;
import java.util.Optional;

/**
 * A line between two neighbouring dots.
 *
 * @param horizontal whether it is the top of its box, and not the left side
 * @param box the box below it or to its right, which lies off the board for the last edges
 */
public record Edge(boolean horizontal, Cell box) {
  /** Reads a name such as {@code h0,1} or {@code v2,0}, whether or not a board has that edge. */
  public static Optional<Edge> parse(String name) {
    String[] numbers = name.substring(Math.min(1, name.length())).split(",", -1);
    if (numbers.length != 2 || "hHvV".indexOf(name.charAt(0)) < 0) {
      return Optional.empty();
    }
    try {
      Cell box =
          new Cell(Integer.parseInt(numbers[0].strip()), Integer.parseInt(numbers[1].strip()));
      return Optional.of(new Edge(Character.toLowerCase(name.charAt(0)) == 'h', box));
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  /** Returns the four edges of a box. */
  public static List<Edge> around(Cell box) {
    return List.of(
        new Edge(true, box),
        new Edge(true, box.plus(1, 0)),
        new Edge(false, box),
        new Edge(false, box.plus(0, 1)));
  }

  /** Returns the two boxes that it parts. At the rim, one of them is off the board. */
  public List<Cell> sides() {
    return List.of(horizontal ? box.plus(-1, 0) : box.plus(0, -1), box);
  }

  @Override
  public String toString() {
    return (horizontal ? "h" : "v") + box;
  }
}
