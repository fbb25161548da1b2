package cabinet.console.stage;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Node;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Tile;
import cabinet.console.cells.Rect;

/**
 * The position and scale of a stage on the screen, and which part of it is visible.
 *
 * @param cells the cells that show it
 * @param scale pixels to a unit
 * @param left how many pixels of the stage are out of sight to the left
 * @param top how many are out of sight above
 */
public record Viewport(Rect cells, double scale, double left, double top) {
  /** The scale at which a unit is two columns by one row. */
  public static final int FULL_SIZE = 2;

  private static final double SLACK = 1e-6;

  /** Returns the largest whole multiple of full size that fits, or else the scale to shrink to. */
  public static double scaleFor(Stage stage, Box view, int cols, int rows) {
    double most = Math.min(cols / view.width(), 2 * rows / view.height());
    if (most + SLACK >= FULL_SIZE) {
      return FULL_SIZE * Math.floor(most / FULL_SIZE + SLACK);
    }
    // Under a camera the nodes come and go, and the scale must not follow them.
    boolean grid = most > 1 && stage.camera().isEmpty() && isGrid(stage);
    return grid ? 1 : Math.max(most, Double.MIN_NORMAL);
  }

  /**
   * Returns the scale for a stage that is to fill the terminal. That may be odd, unless the stage
   * is a grid or scrolls, whose rows would then be uneven.
   */
  public static double scaleToFill(Stage stage, Box view, int cols, int rows) {
    double scale = scaleFor(stage, view, cols, rows);
    boolean roomForOdd =
        scale >= FULL_SIZE && cols(view, scale + 1) <= cols && rows(view, scale + 1) <= rows;
    return roomForOdd && stage.camera().isEmpty() && !isGrid(stage) ? scale + 1 : scale;
  }

  /** Returns how many columns a view takes at a scale. */
  public static int cols(Box view, double scale) {
    return Math.max(1, PixelRounding.whole(Math.ceil(view.width() * scale - SLACK)));
  }

  /** Returns how many rows a view takes at a scale. */
  public static int rows(Box view, double scale) {
    return Math.max(1, PixelRounding.whole(Math.ceil(view.height() * scale / 2 - SLACK)));
  }

  /** Returns a view, as large as fits, in the middle of some room. */
  public static Viewport fitted(Stage stage, Box view, Rect room) {
    double scale = scaleFor(stage, view, room.width(), room.height());
    return of(view, scale, room.centred(cols(view, scale), rows(view, scale)));
  }

  /** Returns a view at a scale. It starts on a whole cell, so that a grid stays crisp. */
  public static Viewport of(Box view, double scale, Rect cells) {
    return new Viewport(
        cells, scale, Math.rint(view.x() * scale), 2 * Math.rint(view.y() * scale / 2));
  }

  /** Returns the part of a stage, at full size, that has the followed point nearest its middle. */
  public static Viewport following(Stage stage, Rect cells) {
    double across = cells.width() / 2.0;
    double x = start(stage.followed().x(), across, stage.width());
    double y = start(stage.followed().y(), cells.height(), stage.height());
    return of(new Box(x, y, across, cells.height()), FULL_SIZE, cells);
  }

  /** Returns a rectangle of the screen in stage units. */
  public Box toStage(Rect rect) {
    return new Box(
        (rect.x() - cells.x() + left) / scale,
        (2 * (rect.y() - cells.y()) + top) / scale,
        rect.width() / scale,
        2 * rect.height() / scale);
  }

  /** Returns the cells of the screen nearest to a box, of which there is at least one. */
  public Rect toScreen(Box box) {
    Rect local = PixelRounding.cells(toPixels(box));
    return new Rect(cells.x() + local.x(), cells.y() + local.y(), local.width(), local.height());
  }

  /** Converts a box from stage units to pixels, measured from the top left of the visible part. */
  Box toPixels(Box box) {
    return new Box(
        box.x() * scale - left, box.y() * scale - top, box.width() * scale, box.height() * scale);
  }

  private static double start(double point, double shown, double size) {
    return Math.max(0, Math.min(size - shown, Math.floor(point - shown / 2 + 0.5)));
  }

  /**
   * Returns whether a stage is a bitmap or mostly unit tiles. Those would have uneven sizes at a
   * scale between 1 and 2.
   */
  private static boolean isGrid(Stage stage) {
    int squares = 0;
    for (Node node : stage.nodes()) {
      if (node instanceof Bitmap) {
        return true;
      }
      squares += node instanceof Tile && node.box().width() == 1 && node.box().x() % 1 == 0 ? 1 : 0;
    }
    return squares > 0 && 3 * squares >= stage.nodes().size();
  }
}
