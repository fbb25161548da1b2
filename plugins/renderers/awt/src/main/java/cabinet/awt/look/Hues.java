package cabinet.awt.look;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import java.util.List;

/** The colours that decorate the home screen. They mean nothing. */
final class Hues {
  private static final List<Colour> ALL =
      List.of(
          Colour.CYAN,
          Colour.YELLOW,
          Colour.PINK,
          Colour.GREEN,
          Colour.ORANGE,
          Colour.PURPLE,
          Colour.RED);

  private static final double BLOCK = 34;

  private Hues() {}

  static Colour of(int index) {
    return ALL.get(index % ALL.size());
  }

  /** Draws faint stacks of blocks on the floor of a box, for a dialog with no scene behind it. */
  static void stacks(DrawContext context, Box box) {
    int columns = Math.min(80, (int) Math.ceil(box.width() / BLOCK));
    double side = box.width() / columns;
    for (int column = 0; column < columns; column++) {
      double fromMiddle = Math.abs(2.0 * column + 1 - columns) / columns;
      int height = 1 + column * column % 3 + (int) (fromMiddle * fromMiddle * box.height() / 90);
      for (int row = 0; row < Math.min(height, 20); row++) {
        Box block = new Box(box.x() + column * side, box.bottom() - (row + 1) * side, side, side);
        context.fill(block.inset(2), 6, of(column / 2 + (row + column % 2) / 2 * 3).alpha(0.22));
      }
    }
  }
}
