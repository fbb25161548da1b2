package cabinet.dots.opponent;

import cabinet.dots.rules.Board;
import cabinet.dots.rules.Edge;
import java.util.List;

/** Solves a position over every subset of its free edges, knowing nothing of chains. */
final class Minimax {
  private final List<Edge> free;
  private final int[][] boxesBeside;
  private final byte[] margins;

  Minimax(Board board) {
    free = board.free();
    boxesBeside = new int[free.size()][];
    for (int edge = 0; edge < free.size(); edge++) {
      boxesBeside[edge] =
          free.get(edge).sides().stream()
              .filter(box -> box.isWithin(board.rows(), board.cols()))
              .mapToInt(
                  box ->
                      Edge.around(box).stream()
                          .filter(free::contains)
                          .mapToInt(side -> 1 << free.indexOf(side))
                          .sum())
              .toArray();
    }
    margins = new byte[1 << free.size()];
    for (int left = 1; left < margins.length; left++) {
      int best = Byte.MIN_VALUE;
      for (int rest = left; rest != 0; rest &= rest - 1) {
        best = Math.max(best, margin(left, Integer.numberOfTrailingZeros(rest)));
      }
      margins[left] = (byte) best;
    }
  }

  List<Edge> bestMoves() {
    int all = margins.length - 1;
    return free.stream().filter(edge -> margin(all, free.indexOf(edge)) == margins[all]).toList();
  }

  private int margin(int left, int edge) {
    int after = left & ~(1 << edge);
    int captured = 0;
    for (int sides : boxesBeside[edge]) {
      captured += (sides & after) == 0 ? 1 : 0;
    }
    return captured > 0 ? captured + margins[after] : -margins[after];
  }
}
