package cabinet.sokoban.generator;

/**
 * What kind of level to make.
 *
 * @param rows the most rows of floor, up to 8
 * @param cols the most columns of floor, up to 8
 * @param boxes how many boxes
 * @param hauls how many times a solution should have to take up a box
 * @param positions how many positions to search before settling for fewer hauls
 */
public record Recipe(int rows, int cols, int boxes, int hauls, int positions) {
  public static final Recipe EASY = new Recipe(5, 6, 2, 4, 100_000);
  public static final Recipe MEDIUM = new Recipe(6, 6, 3, 9, 600_000);
  public static final Recipe HARD = new Recipe(6, 7, 4, 18, 2_000_000);

  public Recipe {
    if (Math.min(rows, cols) < 4 || Math.max(rows, cols) > Room.SIDE) {
      throw new IllegalArgumentException("a room has 4 to " + Room.SIDE + " rows and columns");
    }
    if (boxes < 1 || boxes > rows * cols / 4) {
      throw new IllegalArgumentException("the boxes may cover up to a quarter of the room");
    }
  }
}
