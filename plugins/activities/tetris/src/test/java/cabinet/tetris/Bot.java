package cabinet.tetris;

import cabinet.api.Cell;
import cabinet.testkit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Plays modern Tetris on the usual board, knowing only the facts and the actions. */
final class Bot {
  private static final int ROWS = 20;
  private static final int COLS = 10;
  private static final int FULL = (1 << COLS) - 1;

  private Bot() {}

  /** Looks at the piece in each facing, then turns it to the best, steers it and drops it. */
  static void placeOne(Game game) {
    int[] board = game.strings("board").stream().mapToInt(Bot::bits).toArray();
    int least = Integer.MAX_VALUE;
    int bestTurns = 0;
    int bestShift = 0;
    for (int turns = 0; turns < 4; turns++) {
      List<Cell> cells = cells(game);
      for (int shift = -COLS / 2; shift <= COLS / 2; shift++) {
        int cost = fits(board, cells, 0, shift) ? cost(board, cells, shift) : Integer.MAX_VALUE;
        if (cost < least) {
          least = cost;
          bestTurns = turns;
          bestShift = shift;
        }
      }
      game.act("rotate");
    }
    game.act(
        "repeat " + bestTurns + " rotate",
        "repeat " + Math.abs(bestShift) + (bestShift < 0 ? " left" : " right"),
        "drop");
  }

  static List<Cell> cells(Game game) {
    List<Cell> cells = new ArrayList<>();
    for (Object item : (List<?>) game.fact("piece.cells")) {
      List<?> pair = (List<?>) item;
      cells.add(new Cell(((Long) pair.get(0)).intValue(), ((Long) pair.get(1)).intValue()));
    }
    return cells;
  }

  private static int bits(String row) {
    return IntStream.range(0, COLS).map(col -> row.charAt(col) == '.' ? 0 : 1 << col).sum();
  }

  private static boolean fits(int[] board, List<Cell> cells, int fall, int shift) {
    for (Cell cell : cells) {
      int row = cell.row() + fall;
      int col = cell.col() + shift;
      if (col < 0 || col >= COLS || row >= ROWS || (row >= 0 && (board[row] >> col & 1) == 1)) {
        return false;
      }
    }
    return true;
  }

  /** A placing is worse the higher it lands, and the more ragged edges and holes it leaves. */
  private static int cost(int[] board, List<Cell> cells, int shift) {
    int fall = 0;
    while (fits(board, cells, fall + 1, shift)) {
      fall++;
    }
    int[] after = board.clone();
    int cost = 0;
    for (Cell cell : cells) {
      after[Math.max(0, cell.row() + fall)] |= 1 << (cell.col() + shift);
      cost += ROWS - cell.row() - fall;
    }
    int above = 0;
    int covered = 0;
    for (int row : after) {
      if (row != FULL) {
        int walled = row << 1 | 1 | 1 << (COLS + 1);
        cost += 4 * Integer.bitCount((walled ^ walled >> 1) & (FULL << 1 | 1));
        cost += 6 * Integer.bitCount(row ^ above) + 12 * Integer.bitCount(covered & ~row);
        above = row;
        covered |= row;
      } else {
        cost += 4;
      }
    }
    return cost + 6 * Integer.bitCount(above ^ FULL);
  }
}
