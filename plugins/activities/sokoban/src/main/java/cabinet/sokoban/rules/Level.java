package cabinet.sokoban.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A playable warehouse as it starts. Squares are numbered row by row from the top left.
 *
 * <p>Only the <em>inside</em> counts: the squares that the keeper could reach with the boxes gone.
 * Boxes and goals elsewhere are scenery.
 */
public final class Level {
  /** The most rows, and the most columns, of a level. */
  public static final int MAX_SIDE = 200;

  private final List<String> rows;
  private final int width;
  private final int keeper;
  private final BitSet inside = new BitSet();
  private final BitSet goals = new BitSet();
  private final BitSet boxes = new BitSet();

  private Level(List<String> rows) {
    this.rows = rows;
    width = rows.stream().mapToInt(String::length).max().orElse(0);
    if (width > MAX_SIDE || rows.size() > MAX_SIDE) {
      throw tooLarge();
    }
    keeper = findKeeper();
    explore();
    if (boxes.isEmpty() || boxes.cardinality() != goals.cardinality()) {
      throw new BadLevelException(imbalance());
    }
  }

  /**
   * Why the boxes and goals inside do not pair up. The missing ones may be there, but walled off.
   */
  private String imbalance() {
    boolean lacksGoal = boxes.cardinality() > goals.cardinality();
    boolean none = boxes.isEmpty() && goals.isEmpty();
    String missing = lacksGoal ? "." : none ? "$*" : "$";
    String counts =
        count(boxes.cardinality(), "box", "boxes")
            + " but "
            + count(goals.cardinality(), "goal", "goals");
    int[] walledOff =
        IntStream.range(0, squares())
            .filter(square -> !isInside(square) && missing.indexOf(symbol(square)) >= 0)
            .toArray();
    if (walledOff.length == 0) {
      return none ? "it has no boxes" : "it has " + counts;
    }
    String cause =
        "its "
            + (lacksGoal ? "goal" : "box")
            + " at "
            + place(walledOff[0])
            + " is out of the keeper's reach";
    return walledOff.length == 1 ? cause : cause + ", with " + (walledOff.length - 1) + " more";
  }

  private String place(int square) {
    return "row " + (row(square) + 1) + ", column " + (col(square) + 1);
  }

  /**
   * The level that rows of {@code #@+$*.} and spaces show.
   *
   * @throws BadLevelException if it cannot be played
   */
  public static Level of(List<String> rows) {
    return new Level(rows.stream().map(String::stripTrailing).toList());
  }

  /** The refusal of a board past {@link #MAX_SIDE}. */
  public static BadLevelException tooLarge() {
    return new BadLevelException(
        "it is larger than the limit of " + MAX_SIDE + " x " + MAX_SIDE + " squares");
  }

  private static String count(int number, String one, String many) {
    return number + " " + (number == 1 ? one : many);
  }

  private int findKeeper() {
    int found = -1;
    int other = -1;
    int keepers = 0;
    for (int square = 0; square < squares(); square++) {
      if (symbol(square) == '@' || symbol(square) == '+') {
        found = keepers == 0 ? square : found;
        other = keepers == 1 ? square : other;
        keepers++;
      }
    }
    if (keepers == 0) {
      throw new BadLevelException("it has no keeper");
    } else if (keepers > 1) {
      throw new BadLevelException(
          "it has "
              + keepers
              + " keepers: one at "
              + place(found)
              + ", and one at "
              + place(other));
    }
    return found;
  }

  private void explore() {
    int[] queue = new int[squares()];
    int queued = 0;
    queue[queued++] = keeper;
    inside.set(keeper);
    for (int head = 0; head < queued; head++) {
      int square = queue[head];
      int row = row(square);
      int col = col(square);
      if (row == 0 || col == 0 || row == height() - 1 || col >= rows.get(row).length() - 1) {
        throw new BadLevelException("its wall is open at " + place(square));
      }
      goals.set(square, isGoal(square));
      boxes.set(square, symbol(square) == '$' || symbol(square) == '*');
      for (Step step : Step.ALL) {
        int next = beside(square, step);
        if (!isWall(next) && !inside.get(next)) {
          inside.set(next);
          queue[queued++] = next;
        }
      }
    }
  }

  private char symbol(int square) {
    String row = rows.get(row(square));
    return col(square) < row.length() ? row.charAt(col(square)) : ' ';
  }

  public int width() {
    return width;
  }

  public int height() {
    return rows.size();
  }

  public int squares() {
    return width * height();
  }

  public int square(int row, int col) {
    return row * width + col;
  }

  public int row(int square) {
    return square / width;
  }

  public int col(int square) {
    return square % width;
  }

  /** The neighbour of an inside square. */
  public int beside(int square, Step step) {
    return square + step.rows() * width + step.cols();
  }

  public boolean isWall(int square) {
    return symbol(square) == '#';
  }

  public boolean isInside(int square) {
    return inside.get(square);
  }

  /** Whether the square shows a goal, inside or as scenery. */
  public boolean isGoal(int square) {
    char symbol = symbol(square);
    return symbol == '.' || symbol == '*' || symbol == '+';
  }

  /** Whether a box stands here for good, out of the keeper's reach. */
  public boolean isSceneryBox(int square) {
    return !isInside(square) && (symbol(square) == '$' || symbol(square) == '*');
  }

  public int boxCount() {
    return boxes.cardinality();
  }

  /** The starting board, with no trailing spaces. */
  public List<String> rows() {
    return rows;
  }

  int keeper() {
    return keeper;
  }

  BitSet boxes() {
    return (BitSet) boxes.clone();
  }

  /** The board with the keeper and the inside boxes moved. */
  List<String> rows(int keeperNow, BitSet boxesNow) {
    List<String> board = new ArrayList<>();
    for (int row = 0; row < height(); row++) {
      char[] symbols = rows.get(row).toCharArray();
      for (int col = 0; col < symbols.length; col++) {
        int square = square(row, col);
        if (isInside(square)) {
          String choices = goals.get(square) ? "+*." : "@$ ";
          symbols[col] = choices.charAt(square == keeperNow ? 0 : boxesNow.get(square) ? 1 : 2);
        }
      }
      board.add(new String(symbols));
    }
    return board;
  }
}
