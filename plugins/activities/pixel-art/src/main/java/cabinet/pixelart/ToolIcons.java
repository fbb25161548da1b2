package cabinet.pixelart;

import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A small picture of each tool, drawn on a grid of 16 by 16. */
final class ToolIcons {
  private static final int SIDE = 16;
  private static final Colour INK = Colour.TEXT;

  private static final Map<Tool, Sprite> ICONS =
      Map.of(
          Tool.PENCIL,
          icon(
              solid(1, 15, 2, 10.5, 9, 3.5, 12.5, 7, 5.5, 14),
              solid(10, 2.5, 12, 0.5, 15.5, 4, 13.5, 6)),
          Tool.ERASER,
          icon(
              solid(5, 6, 10, 1, 15.5, 6.5, 10.5, 11.5),
              line(5.5, 6.5, 1.5, 10.5, 5, 14, 7, 14, 10, 11),
              line(7, 14, 15, 14)),
          Tool.FILL,
          icon(
              line(4, 1, 11.5, 8.5, 6.5, 13.5, 1.5, 8.5, 6.5, 3.5),
              solid(1.5, 8.5, 11.5, 8.5, 6.5, 13.5),
              solid(14, 9.5, 15.7, 13, 12.3, 13),
              Shape.oval(12.2, 11.7, 3.6, 3.6, INK)),
          Tool.LINE,
          icon(line(3, 13, 13, 3), Shape.oval(1, 11, 4, 4, INK), Shape.oval(11, 1, 4, 4, INK)),
          Tool.RECTANGLE,
          icon(line(2, 3, 14, 3, 14, 13, 2, 13, 2, 3)),
          Tool.PICKER,
          icon(
              line(8, 5.5, 2.5, 11, 1.5, 14.5, 5, 13.5, 10.5, 8),
              solid(6, 4, 7.5, 2.5, 13.5, 8.5, 12, 10),
              solid(8.5, 4, 11.3, 1.2, 14.8, 4.7, 12, 7.5),
              Shape.oval(10.6, 0.5, 4.9, 4.9, INK)));

  private ToolIcons() {}

  static Sprite of(Tool tool) {
    return Objects.requireNonNull(ICONS.get(tool));
  }

  private static Sprite icon(Shape... shapes) {
    return Sprite.of(SIDE, SIDE, List.of(shapes));
  }

  private static Shape solid(double... coordinates) {
    return Shape.polygon(points(coordinates), INK);
  }

  private static Shape line(double... coordinates) {
    return Shape.line(points(coordinates), 1.6, INK);
  }

  private static List<Point> points(double[] coordinates) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < coordinates.length; i += 2) {
      points.add(new Point(coordinates[i], coordinates[i + 1]));
    }
    return points;
  }
}
