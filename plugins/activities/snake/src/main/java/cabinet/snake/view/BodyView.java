package cabinet.snake.view;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.Outcome;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Tile;
import cabinet.snake.rules.Field;
import java.util.List;

/**
 * Draws the snake. In a window it is a string of overlapping beads, several to a cell. Each is
 * named for its distance from the head, so when the snake steps, every bead slides one cell along,
 * round corners too.
 */
final class BodyView {
  /** Over how many cells the tail narrows. */
  private static final int TAPER = 2;

  private final Field field;
  private final int reach;
  private final Segments segments = new Segments();

  /** Creates one with so many beads on either side of the one in the middle of each cell. */
  BodyView(Field field, int reach) {
    this.field = field;
    this.reach = reach;
  }

  /** Draws it from the tail to the head. With no time to glide in, it moves in whole steps. */
  void draw(Canvas canvas, int glideMillis) {
    List<Cell> body = field.body();
    int perCell = 2 * reach + 1;
    int last = (body.size() - 1) * perCell;
    int[] laps = laps(body);
    for (int bead = last; bead >= 0; bead--) {
      int index = (bead + reach) / perCell;
      int offset = bead - index * perCell;
      Cell cell = body.get(index);
      Box box = cell.box();
      if (offset != 0) {
        Direction way = way(cell, body.get(index + Integer.signum(offset)));
        double share = (double) Math.abs(offset) / perCell;
        box = box.moved(way.cols() * share, way.rows() * share);
      }
      int shade = bead * Sprites.SHADES / Math.max(last + 1, Sprites.SHADES * perCell);
      int girth = Math.min(Sprites.GIRTHS - 1, (last - bead) * Sprites.GIRTHS / (TAPER * perCell));
      Sprite sprite =
          bead == 0
              ? Sprites.head(field.heading(), field.outcome() == Outcome.LOST)
              : Sprites.bead(shade, girth);
      if (offset == 0 && index > 0) {
        canvas.add(segment(body, index, shade));
      }
      Tile tile = sprite.at(box);
      canvas.add(glideMillis > 0 ? tile.named(bead + "/" + laps[index], glideMillis) : tile);
    }
  }

  private Tile segment(List<Cell> body, int index, int shade) {
    Cell cell = body.get(index);
    List<Cell> joined = body.subList(index - 1, Math.min(index + 2, body.size()));
    boolean right = joined.contains(field.beside(cell, Direction.RIGHT));
    boolean down = joined.contains(field.beside(cell, Direction.DOWN));
    return segments.of(shade, right, down).at(cell.box());
  }

  /**
   * Returns how often each cell of the body has crossed an edge. That is part of a bead's name, so
   * that one which crosses appears on the other side, and does not slide over the whole board.
   */
  private int[] laps(List<Cell> body) {
    int[] laps = new int[body.size()];
    laps[0] = field.crossings();
    for (int i = 1; i < laps.length; i++) {
      Cell from = body.get(i);
      Cell to = body.get(i - 1);
      laps[i] = laps[i - 1] - (from.next(way(from, to)).equals(to) ? 0 : 1);
    }
    return laps;
  }

  private Direction way(Cell from, Cell neighbour) {
    for (Direction direction : Direction.values()) {
      if (field.beside(from, direction).equals(neighbour)) {
        return direction;
      }
    }
    throw new IllegalStateException("the snake is torn between " + from + " and " + neighbour);
  }
}
