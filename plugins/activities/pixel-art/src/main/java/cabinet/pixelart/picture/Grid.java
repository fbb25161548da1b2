package cabinet.pixelart.picture;

import cabinet.api.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The squares of a picture. An edit shares the rows that it does not touch, so that its cost, and
 * the memory that undo holds, follow the edit and not the picture.
 *
 * @param rows strings of one length, with a {@code char} for each square
 */
public record Grid(List<String> rows) {
  /** The most rows, and the most columns. */
  public static final int LIMIT = 1024;

  /** The limit in words. */
  public static final String TOO_BIG = "a pattern is limited to 1,024 x 1,024 squares";

  /** A square with no code. */
  public static final char EMPTY = ' ';

  /** Has no squares. */
  public static final Grid NONE = new Grid(List.of());

  /** Copies the list. */
  public Grid {
    rows = List.copyOf(rows);
  }

  /** Returns its height. */
  public int height() {
    return rows.size();
  }

  /** Returns its width. */
  public int width() {
    return rows.isEmpty() ? 0 : rows.get(0).length();
  }

  /** Returns whether a cell lies on it. */
  public boolean has(Cell cell) {
    return cell.isWithin(height(), width());
  }

  /** Returns the square at a cell. */
  public char at(Cell cell) {
    return rows.get(cell.row()).charAt(cell.col());
  }

  /** Returns it cut or extended at the right and the bottom, with a filling for empty squares. */
  public Grid resized(int height, int width, char filling) {
    String blank = String.valueOf(filling).repeat(width);
    List<String> resized = new ArrayList<>(Collections.nCopies(height, blank));
    for (int row = 0; row < Math.min(height, height()); row++) {
      resized.set(row, (rows.get(row).replace(EMPTY, filling) + blank).substring(0, width));
    }
    return new Grid(resized);
  }

  /** Returns it turned over, so that left and right change places, or else top and bottom. */
  public Grid flipped(boolean horizontally) {
    List<String> flipped = new ArrayList<>(rows);
    if (horizontally) {
      flipped.replaceAll(row -> new StringBuilder(row).reverse().toString());
    } else {
      Collections.reverse(flipped);
    }
    return new Grid(flipped);
  }

  /** Returns it with the very strings of an earlier grid of its size, where rows are equal. */
  public Grid sharingRowsWith(Grid earlier) {
    List<String> shared = new ArrayList<>(earlier.rows);
    for (int row = 0; row < height(); row++) {
      if (!rows.get(row).equals(shared.get(row))) {
        shared.set(row, rows.get(row));
      }
    }
    return new Grid(shared);
  }

  /** Returns it with a straight line, both ends included. */
  public Grid line(Cell from, Cell to, char square) {
    Draft draft = new Draft(rows);
    int down = to.row() - from.row();
    int across = to.col() - from.col();
    int steps = Math.max(1, Math.max(Math.abs(down), Math.abs(across)));
    for (int step = 0; step <= steps; step++) {
      Cell cell = from.plus(share(down, step, steps), share(across, step, steps));
      draft.set(cell.row(), cell.col(), cell.col(), square);
    }
    return draft.done();
  }

  /** Returns it with the outline of the rectangle that has these opposite corners. */
  public Grid rectangle(Cell from, Cell to, char square) {
    Draft draft = new Draft(rows);
    int left = Math.min(from.col(), to.col());
    int right = Math.max(from.col(), to.col());
    draft.set(from.row(), left, right, square);
    draft.set(to.row(), left, right, square);
    for (int row = Math.min(from.row(), to.row()); row < Math.max(from.row(), to.row()); row++) {
      draft.set(row, left, left, square);
      draft.set(row, right, right, square);
    }
    return draft.done();
  }

  /** Returns it with the area of one code around a cell changed. Corners do not connect. */
  public Grid filled(Cell start, char square) {
    char old = at(start);
    if (old == square) {
      return this;
    }
    Draft draft = new Draft(rows);
    Deque<Cell> seeds = new ArrayDeque<>(List.of(start));
    while (!seeds.isEmpty()) {
      Cell seed = seeds.pop();
      char[] row = draft.row(seed.row());
      if (row[seed.col()] != old) {
        continue;
      }
      int left = seed.col();
      int right = seed.col();
      while (left > 0 && row[left - 1] == old) {
        left--;
      }
      while (right + 1 < row.length && row[right + 1] == old) {
        right++;
      }
      draft.set(seed.row(), left, right, square);
      for (int next = seed.row() - 1; next <= seed.row() + 1; next += 2) {
        if (next >= 0 && next < height()) {
          seedRuns(draft.row(next), next, left, right, old, seeds);
        }
      }
    }
    return draft.done();
  }

  private static void seedRuns(
      char[] squares, int row, int left, int right, char old, Deque<Cell> seeds) {
    for (int col = left; col <= right; col++) {
      if (squares[col] == old && (col == left || squares[col - 1] != old)) {
        seeds.push(new Cell(row, col));
      }
    }
  }

  private static int share(int distance, int step, int steps) {
    return Math.floorDiv(2 * distance * step + steps, 2 * steps);
  }

  /** A grid being changed, which copies a row when it is first needed. */
  private static final class Draft {
    private final List<String> rows;
    private final Map<Integer, char[]> opened = new TreeMap<>();

    Draft(List<String> rows) {
      this.rows = rows;
    }

    char[] row(int row) {
      return opened.computeIfAbsent(row, index -> rows.get(index).toCharArray());
    }

    void set(int row, int left, int right, char square) {
      Arrays.fill(row(row), left, right + 1, square);
    }

    Grid done() {
      String[] result = rows.toArray(new String[0]);
      opened.forEach(
          (row, squares) -> {
            String text = new String(squares);
            if (!text.equals(result[row])) {
              result[row] = row > 0 && text.equals(result[row - 1]) ? result[row - 1] : text;
            }
          });
      return new Grid(List.of(result));
    }
  }
}
