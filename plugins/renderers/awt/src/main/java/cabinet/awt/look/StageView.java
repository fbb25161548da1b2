package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text.Align;
import cabinet.awt.paint.Typeface;
import java.util.ArrayList;
import java.util.List;

/** Draws the stage's background and border, and the focus and hover highlights on its targets. */
final class StageView {
  /**
   * The padding between the border and the stage, which keeps the rounded corners off the corner
   * tiles.
   */
  static final double PADDING = Spacing.SMALL;

  static final double RADIUS = Spacing.LARGE;

  private static final int ARC_STEPS = 8;

  private StageView() {}

  /** Returns the border's box around a camera's viewport, in the context's units. */
  static Box border(DrawContext context, Camera camera) {

    int rim = (int) Math.round(context.transform().length(PADDING));
    return context.transform().inverse(camera.viewport().grown(rim, rim));
  }

  /** Draws the background and the border, before the nodes are drawn. */
  static void drawBackground(DrawContext context, Box border) {
    context.fill(border, RADIUS, Colour.STAGE);
    context.edge(border, RADIUS, 1, Colour.LINE.alpha(0.8));
  }

  /** Rounds the viewport's corners, after the nodes are drawn. */
  static void roundCorners(DrawContext context, Camera camera) {
    Box viewport = context.transform().inverse(camera.viewport());
    double radius = Math.min(RADIUS - PADDING, Math.min(viewport.width(), viewport.height()) / 2);
    corner(context, viewport.x(), viewport.y(), radius, radius);
    corner(context, viewport.right(), viewport.y(), -radius, radius);
    corner(context, viewport.x(), viewport.bottom(), radius, -radius);
    corner(context, viewport.right(), viewport.bottom(), -radius, -radius);
  }

  /**
   * Draws the hover as a grey wash and the focus as four corners, over everything else on the
   * stage. Neither is an outline, which is how games mark what is selected.
   */
  static void drawHighlights(DrawContext context, Camera camera) {
    DrawContext insideBorder =
        context.inner(
            context.transform(), context.transform().snap(border(context, camera).inset(1)));
    Box hover = context.frame().hover().box();
    if (hover != null) {
      Box box = target(context, camera, hover);
      insideBorder.fill(box, rounding(box), Colour.TEXT.alpha(0.2));
    }
    Box focus = context.frame().focus().box();
    if (focus != null) {
      // A pale line between dark ones shows on any colour.
      Box box = target(context, camera, focus);
      corners(insideBorder, box.inset(-4), 5, Colour.STAGE.alpha(0.8));
      corners(insideBorder, box.inset(-3), 3, Colour.TEXT);
    }
  }

  private static void corners(DrawContext context, Box box, double thick, Colour colour) {
    double arm = Math.min(14, Math.min(box.width(), box.height()) * 0.25) + thick;
    for (int i = 0; i < 4; i++) {
      boolean left = i % 2 == 0;
      boolean top = i < 2;
      double x = left ? box.x() : box.right() - arm;
      double y = top ? box.y() : box.bottom() - arm;
      context.fill(new Box(x, top ? y : box.bottom() - thick, arm, thick), 1, colour);
      context.fill(new Box(left ? x : box.right() - thick, y, thick, arm), 1, colour);
    }
  }

  /** Draws the count-down, if there is one, on a disc that the position shows through. */
  static void drawCountdown(DrawContext context, Box stage) {
    int count = context.frame().countdown();
    if (count > 0) {
      double side = Math.min(170, 0.7 * Math.min(stage.width(), stage.height()));
      Box disc = Box.around(stage.centre(), side, side);
      context.fill(disc, side, Colour.BACKGROUND.alpha(0.6));
      context.edge(disc, side, 4, Colour.ACCENT);
      TextStyle type = new TextStyle(Typeface.BOLD, side * 0.7);
      context.text(Integer.toString(count), disc, type, Colour.TEXT, Align.CENTRE);
    }
  }

  /** Returns a target's box in the context's units, enlarged if it would be too small to see. */
  private static Box target(DrawContext context, Camera camera, Box onStage) {
    Box box = context.transform().inverse(camera.transform().snap(onStage));
    return Box.around(
        box.centre(), Math.max(Spacing.TIGHT, box.width()), Math.max(Spacing.TIGHT, box.height()));
  }

  private static double rounding(Box box) {
    return Math.min(Spacing.MEDIUM, Math.min(box.width(), box.height()) / 5);
  }

  /**
   * Paints over one corner in the background colour. That is much faster than a rounded clip, and
   * it is antialiased.
   */
  private static void corner(DrawContext context, double x, double y, double right, double down) {
    List<Point> points = new ArrayList<>(List.of(new Point(x, y)));
    for (int i = 0; i <= ARC_STEPS; i++) {
      double angle = Math.PI / 2 * i / ARC_STEPS;
      points.add(new Point(x + right * (1 - Math.sin(angle)), y + down * (1 - Math.cos(angle))));
    }
    context.add(Shape.polygon(points, Colour.STAGE));
  }
}
