package cabinet.awt.look;

import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.awt.paint.Mark;
import cabinet.awt.paint.PixelTransform;
import cabinet.awt.paint.ShapeMark;
import java.util.ArrayList;
import java.util.List;

/**
 * Cabinet's logo of three blocks and a ball, drawn beside the title and used as the window's icon.
 */
public final class Logo {
  private static final List<Shape> SHAPES =
      List.of(
          Shape.rect(0, 0, 0.46, 0.46, Colour.CYAN).rounded(0.13),
          Shape.rect(0, 0.54, 0.46, 0.46, Colour.PURPLE).rounded(0.13),
          Shape.rect(0.54, 0.54, 0.46, 0.46, Colour.RED).rounded(0.13),
          Shape.oval(0.54, 0, 0.46, 0.46, Colour.YELLOW));

  private Logo() {}

  static void draw(DrawContext context, Box box) {
    DrawContext square = context.scaled(box.x(), box.y(), box.width());
    for (Shape shape : SHAPES) {
      square.add(shape);
    }
  }

  /** Returns the marks of the logo on a dark tile, with a side of this many pixels. */
  public static List<Mark> icon(int side) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.rect(-0.25, -0.25, 1.5, 1.5, Colour.BACKGROUND).rounded(0.34));
    shapes.addAll(SHAPES);
    PixelTransform transform = new PixelTransform(side / 6.0, side / 6.0, side / 1.5, side / 1.5);
    List<Mark> marks = new ArrayList<>();
    for (Shape shape : shapes) {
      marks.add(ShapeMark.of(shape, transform, Theme.DARK));
    }
    return marks;
  }
}
