package cabinet.tetris.rules;

import cabinet.api.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The settled squares, as an immutable value. Hidden rows stand above row 0, from row -1 up. */
public final class Board {
  /** What stands for a cell with nothing in it. Any other cell holds its piece's letter. */
  public static final char EMPTY = '.';

  private final List<String> lines;
  private final int hidden;

  /** Creates one from all its rows, of which the first so many are hidden. */
  Board(List<String> lines, int hidden) {
    this.lines = List.copyOf(lines);
    this.hidden = hidden;
  }

  static Board empty(int rows, int cols, int hidden) {
    return new Board(Collections.nCopies(rows + hidden, emptyRow(cols)), hidden);
  }

  /** Returns how many rows can be seen. */
  public int rows() {
    return lines.size() - hidden;
  }

  /** Returns how many columns it has. */
  public int cols() {
    return lines.get(0).length();
  }

  /** Returns the rows that can be seen, from the top. */
  public List<String> visible() {
    return lines.subList(hidden, lines.size());
  }

  /** Returns whether a cell is on the board and empty. */
  boolean isFree(Cell cell) {
    Cell stored = cell.plus(hidden, 0);
    return stored.isWithin(lines.size(), cols())
        && lines.get(stored.row()).charAt(stored.col()) == EMPTY;
  }

  boolean fits(Piece piece) {
    for (Cell cell : piece.cells()) {
      if (!isFree(cell)) {
        return false;
      }
    }
    return true;
  }

  /** Returns it with a piece settled where it stands. */
  public Board with(Piece piece) {
    return with(piece, piece.kind().letter());
  }

  /** Returns it with the cells of a piece marked by a character. */
  public Board with(Piece piece, char mark) {
    List<String> changed = new ArrayList<>(lines);
    for (Cell cell : piece.cells()) {
      char[] row = changed.get(cell.row() + hidden).toCharArray();
      row[cell.col()] = mark;
      changed.set(cell.row() + hidden, new String(row));
    }
    return new Board(changed, hidden);
  }

  /** Returns the numbers of the rows that have no gap, from the top. */
  List<Integer> fullRows() {
    List<Integer> full = new ArrayList<>();
    for (int line = 0; line < lines.size(); line++) {
      if (lines.get(line).indexOf(EMPTY) < 0) {
        full.add(line - hidden);
      }
    }
    return full;
  }

  /** Returns it with its full rows gone, and all that was above them moved down. */
  Board cleared() {
    List<String> changed = new ArrayList<>(lines);
    for (int row : fullRows()) {
      changed.remove(row + hidden);
      changed.add(0, emptyRow(cols()));
    }
    return new Board(changed, hidden);
  }

  private static String emptyRow(int cols) {
    return String.valueOf(EMPTY).repeat(cols);
  }
}
