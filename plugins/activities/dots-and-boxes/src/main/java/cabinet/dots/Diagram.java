package cabinet.dots;

import cabinet.api.Cell;
import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The board as lines of text, with the numbers that name its edges. */
final class Diagram {
  private static final int LISTED_EDGES = 60;

  private Diagram() {}

  static List<String> of(Board board) {
    List<String> lines = new ArrayList<>();
    StringBuilder numbers = new StringBuilder();
    for (int col = 0; col <= board.cols(); col++) {
      numbers.append(rightAligned(col, 4));
    }
    lines.add(numbers.toString());
    for (int row = 0; row <= board.rows(); row++) {
      StringBuilder across = new StringBuilder(rightAligned(row, 2) + " ");
      StringBuilder down = new StringBuilder("   ");
      for (int col = 0; col <= board.cols(); col++) {
        Cell box = new Cell(row, col);
        across.append(board.drawer(new Edge(true, box)).isPresent() ? "+---" : "+   ");
        down.append(board.drawer(new Edge(false, box)).isPresent() ? "| " : "  ");
        down.append(board.owner(box).map(Pieces::mark).orElse(' ')).append(' ');
      }
      lines.add(across.toString().stripTrailing());
      if (row < board.rows()) {
        lines.add(down.toString().stripTrailing());
      }
    }
    board.last().ifPresent(edge -> lines.add("Last move: " + edge));
    List<Edge> free = board.free();
    if (free.size() > LISTED_EDGES) {
      lines.add(free.size() + " edges are free, such as " + free.get(0) + ".");
    } else if (!free.isEmpty()) {
      lines.add(
          "Free edges: " + free.stream().map(Edge::toString).collect(Collectors.joining(" ")));
    }
    return lines;
  }

  private static String rightAligned(int number, int width) {
    String digits = Integer.toString(number);
    return " ".repeat(width - digits.length()) + digits;
  }
}
