package cabinet.awt.look;

import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.awt.paint.Stamps;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Cabinet's sign, beside the title and as the window's icon: three blocks and a ball. */
public final class Emblem {
  private static final List<Shape> SHAPES =
      List.of(
          Shape.rect(0, 0, 0.46, 0.46, Colour.CYAN).rounded(0.13),
          Shape.rect(0, 0.54, 0.46, 0.46, Colour.PURPLE).rounded(0.13),
          Shape.rect(0.54, 0.54, 0.46, 0.46, Colour.RED).rounded(0.13),
          Shape.oval(0.54, 0, 0.46, 0.46, Colour.YELLOW));

  private Emblem() {}

  static void draw(Sheet sheet, Box box) {
    Sheet square = sheet.scaled(box.x(), box.y(), box.width());
    for (Shape shape : SHAPES) {
      square.add(shape);
    }
  }

  /** Returns it on a dark tile, as an image with a side of this many pixels. */
  public static BufferedImage icon(int side) {
    List<Shape> shapes = new ArrayList<>();
    shapes.add(Shape.rect(-0.25, -0.25, 1.5, 1.5, Colour.BACKGROUND).rounded(0.34));
    shapes.addAll(SHAPES);
    int inner = side * 2 / 3;
    return new Stamps(Theme.DARK).image(Sprite.of(1, 1, shapes), inner);
  }
}
