package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;
import cabinet.awt.paint.PixelTransform;
import cabinet.awt.paint.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * The position and scale of a stage in the window.
 *
 * @param stage the whole stage, in its units
 * @param transform where its units fall
 * @param viewport the pixels through which it shows
 */
record Camera(Box stage, PixelTransform transform, Rectangle viewport) {
  /** From this size up, a unit is rounded to whole pixels, so that all tiles have the same size. */
  private static final double WHOLE_FROM = 12;

  private static final double WHOLE_FROM_SCROLLING = 4;

  /** A stage that may scroll does so when a unit would be smaller than this, in points. */
  private static final double TINY = 12;

  private static final double COMFORTABLE = 24;

  /**
   * Returns a camera that centres part of a stage in a rectangle, at the largest scale that fits,
   * unless the stage has a true size.
   */
  static Camera fitting(Stage stage, Box view, Rectangle room) {
    if (stage.pixelsPerUnit() > 0) {
      return trueSize(stage, room);
    }
    double unit = largestUnit(view, room);
    // Tiles that scroll at a fractional scale would shift against each other by a pixel.
    boolean scrolls = stage.camera().isPresent();
    boolean toEdges = stage.fillsWindow() && !scrolls;
    if (unit >= (scrolls ? WHOLE_FROM_SCROLLING : WHOLE_FROM)
        && stage.fit() != Stage.Fit.ZOOM
        && !toEdges) {
      unit = Math.floor(unit);
    }
    return aimed(stage, view, unit, room);
  }

  /** The followed point is as far across the window as it is across the stage. */
  private static Camera trueSize(Stage stage, Rectangle room) {
    double unit = stage.pixelsPerUnit();
    double width = Math.min(stage.width(), Math.max(1, room.width) / unit);
    double height = Math.min(stage.height(), Math.max(1, room.height) / unit);
    double x = stage.followed().x() * (1 - width / stage.width());
    double y = stage.followed().y() * (1 - height / stage.height());
    return aimed(stage, new Box(x, y, width, height), unit, room);
  }

  /** Shows all of a stage, or the part around a point if the whole would be tiny. */
  static Camera following(Stage stage, Point point, Rectangle room, double pixelsPerPoint) {
    if (largestUnit(stage.box(), room) >= TINY * pixelsPerPoint) {
      return fitting(stage, stage.box(), room);
    }
    double unit = Math.ceil(COMFORTABLE * pixelsPerPoint);
    double width = Math.min(stage.width(), Math.max(1, room.width) / unit);
    double height = Math.min(stage.height(), Math.max(1, room.height) / unit);
    double x = Math.max(0, Math.min(stage.width() - width, point.x() - width / 2));
    double y = Math.max(0, Math.min(stage.height() - height, point.y() - height / 2));
    return aimed(stage, new Box(x, y, width, height), unit, room);
  }

  private static double largestUnit(Box view, Rectangle room) {
    return Math.min(
        Math.max(1, room.width) / view.width(), Math.max(1, room.height) / view.height());
  }

  private static Camera aimed(Stage stage, Box view, double unit, Rectangle room) {
    int width = (int) Math.round(view.width() * unit);
    int height = (int) Math.round(view.height() * unit);
    int x = room.x + (room.width - width) / 2;
    int y = room.y + (room.height - height) / 2;
    PixelTransform transform =
        new PixelTransform(
            x - Math.rint(view.x() * unit), y - Math.rint(view.y() * unit), unit, unit);
    return new Camera(stage.box(), transform, new Rectangle(x, y, width, height));
  }

  /**
   * Converts a pixel to stage units. Returns null if that part of the stage is scrolled out of
   * view.
   */
  @Nullable Box footprint(int x, int y) {
    Box pixel = transform.inverse(new Rectangle(x, y, 1, 1));
    return viewport.contains(x, y) || !stage.contains(pixel.centre()) ? pixel : null;
  }
}
