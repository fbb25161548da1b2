package cabinet.api.tiles;

import cabinet.api.Cell;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An immutable world of characters, one to a unit of the stage. Drawing it costs only as much as
 * the part in {@linkplain Canvas#view view}, however large it is.
 *
 * <pre>{@code
 * TileMap map = TileMap.of(context.resource("level.txt"));
 * boolean blocked = !map.find(hero, "#").isEmpty();
 * map.draw(canvas, Map.of('#', wall, 'o', coin));
 * }</pre>
 *
 * @since 1.1
 */
public final class TileMap {
  private final List<String> rows;
  private final int cols;

  private TileMap(List<String> rows, int cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** Returns the map whose rows are the lines of a text. Short rows end in spaces. */
  public static TileMap of(String text) {
    List<String> rows = text.lines().toList();
    int cols = 0;
    for (String row : rows) {
      cols = Math.max(cols, row.length());
    }
    return new TileMap(rows, cols);
  }

  /** Returns the box that it covers. */
  public Box box() {
    return new Box(0, 0, cols, rows.size());
  }

  /** Returns the character in a cell, which is a space outside the map. */
  public char at(Cell cell) {
    String row = cell.isWithin(rows.size(), cols) ? rows.get(cell.row()) : "";
    return cell.col() >= 0 && cell.col() < row.length() ? row.charAt(cell.col()) : ' ';
  }

  /** Returns it with another character in one of its cells. The other rows are shared. */
  public TileMap with(Cell cell, char character) {
    if (!cell.isWithin(rows.size(), cols)) {
      throw new IllegalArgumentException("the cell " + cell + " is outside the map");
    }
    StringBuilder row = new StringBuilder(rows.get(cell.row()));
    row.append(" ".repeat(cols - row.length())).setCharAt(cell.col(), character);
    List<String> changed = new ArrayList<>(rows);
    changed.set(cell.row(), row.toString());
    return new TileMap(changed, cols);
  }

  /**
   * Returns the cells that a box overlaps and that hold one of some characters, in reading order.
   */
  public List<Cell> find(Box box, String characters) {
    List<Cell> found = new ArrayList<>();
    for (Cell cell : under(box)) {
      if (characters.indexOf(at(cell)) >= 0) {
        found.add(cell);
      }
    }
    return found;
  }

  /** Draws the cells that are in view. A character with no sprite is left empty. */
  public void draw(Canvas canvas, Map<Character, Sprite> sprites) {
    for (Cell cell : under(canvas.view())) {
      Sprite sprite = sprites.get(at(cell));
      if (sprite != null) {
        canvas.add(sprite.at(cell.box()));
      }
    }
  }

  private List<Cell> under(Box box) {
    List<Cell> cells = new ArrayList<>();
    for (int row = (int) Math.max(0, box.y()); row < Math.min(rows.size(), box.bottom()); row++) {
      for (int col = (int) Math.max(0, box.x()); col < Math.min(cols, box.right()); col++) {
        cells.add(new Cell(row, col));
      }
    }
    return cells;
  }
}
