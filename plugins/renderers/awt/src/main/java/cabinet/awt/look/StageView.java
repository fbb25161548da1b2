package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;

/** The well that holds the stage, and the highlights on its targets. */
final class StageView {
  /** The rim between the well's edge and the stage, which keeps corner tiles whole. */
  static final double RIM = Space.SMALL;

  static final double RADIUS = Space.LARGE;

  private static final int ARC_STEPS = 8;

  private StageView() {}

  /** Returns the well around a camera's port, in a sheet's units. */
  static Box well(Sheet sheet, Camera camera) {
    Rectangle well = new Rectangle(camera.port());
    int rim = (int) Math.round(sheet.at().length(RIM));
    well.grow(rim, rim);
    return sheet.at().back(well);
  }

  /** Draws what lies under the nodes. */
  static void ground(Sheet sheet, Box well) {
    sheet.fill(well, RADIUS, Colour.STAGE);
    sheet.edge(well, RADIUS, 1, Colour.LINE.alpha(0.8));
  }

  /** Rounds the port's corners, and shows focus and hover. */
  static void finish(Sheet sheet, Camera camera) {
    Box port = sheet.at().back(camera.port());
    double radius = Math.min(RADIUS - RIM, Math.min(port.width(), port.height()) / 2);
    corner(sheet, port.x(), port.y(), radius, radius);
    corner(sheet, port.right(), port.y(), -radius, radius);
    corner(sheet, port.x(), port.bottom(), radius, -radius);
    corner(sheet, port.right(), port.bottom(), -radius, -radius);

    Sheet inWell = sheet.inner(sheet.at(), sheet.at().snap(well(sheet, camera).inset(1)));
    Box hover = sheet.frame().hover().box();
    if (hover != null) {
      Box box = target(sheet, camera, hover);
      inWell.fill(box, rounding(box), Colour.ACCENT.alpha(0.18));
      inWell.edge(box, rounding(box), 1.5, Colour.ACCENT.alpha(0.8));
    }
    Box focus = sheet.frame().focus().box();
    if (focus != null) {
      // A pale line between dark ones shows on any colour.
      Box box = target(sheet, camera, focus);
      inWell.edge(box.inset(-3), rounding(box) + 3, 4, Colour.STAGE.alpha(0.8));
      inWell.edge(box.inset(-2), rounding(box) + 2, 2, Colour.TEXT);
    }
  }

  /** Returns a target's box in the sheet's units, large enough to be seen. */
  private static Box target(Sheet sheet, Camera camera, Box onStage) {
    Box box = sheet.at().back(camera.at().snap(onStage));
    return Box.around(
        box.centre(), Math.max(Space.TIGHT, box.width()), Math.max(Space.TIGHT, box.height()));
  }

  private static double rounding(Box box) {
    return Math.min(Space.MEDIUM, Math.min(box.width(), box.height()) / 5);
  }

  /** Covers a corner. That is far cheaper than a round clip, and it is antialiased. */
  private static void corner(Sheet sheet, double x, double y, double right, double down) {
    List<Point> points = new ArrayList<>(List.of(new Point(x, y)));
    for (int i = 0; i <= ARC_STEPS; i++) {
      double angle = Math.PI / 2 * i / ARC_STEPS;
      points.add(new Point(x + right * (1 - Math.sin(angle)), y + down * (1 - Math.cos(angle))));
    }
    sheet.add(Shape.polygon(points, Colour.STAGE));
  }
}
