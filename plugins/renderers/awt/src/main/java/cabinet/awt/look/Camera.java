package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;
import cabinet.awt.paint.Mapping;
import java.awt.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * How a stage is seen.
 *
 * @param stage the whole stage, in its units
 * @param at where its units fall
 * @param port the pixels through which it shows
 */
record Camera(Box stage, Mapping at, Rectangle port) {
  /** From here up a unit is whole pixels, so that all tiles have one size. */
  private static final double WHOLE_FROM = 12;

  /** A stage that may scroll does so when a unit would be smaller than this, in points. */
  private static final double TINY = 12;

  private static final double COMFORTABLE = 24;

  /** Shows a part of a stage as large as it fits in the middle of some pixels. */
  static Camera fitting(Stage stage, Box view, Rectangle room) {
    double unit = largestUnit(view, room);
    if (unit >= WHOLE_FROM && stage.fit() != Stage.Fit.ZOOM) {
      unit = Math.floor(unit);
    }
    return aimed(stage, view, unit, room);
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
    Mapping at =
        new Mapping(x - Math.rint(view.x() * unit), y - Math.rint(view.y() * unit), unit, unit);
    return new Camera(stage.box(), at, new Rectangle(x, y, width, height));
  }

  /** Returns it with its port moved up by whole pixels. */
  Camera raised(int pixels) {
    return new Camera(
        stage,
        new Mapping(at.left(), at.top() - pixels, at.across(), at.down()),
        new Rectangle(port.x, port.y - pixels, port.width, port.height));
  }

  /** Returns a pixel in stage units, or null for a part of the stage that is out of sight. */
  @Nullable Box footprint(int x, int y) {
    Box pixel = at.back(new Rectangle(x, y, 1, 1));
    return port.contains(x, y) || !stage.contains(pixel.centre()) ? pixel : null;
  }
}
