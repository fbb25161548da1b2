package cabinet.engine.picture;

import cabinet.api.render.Theme;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Tile;
import java.util.OptionalInt;

/** One point of a stage, painted from back to front in the dark theme, without the text. */
final class Pixel {
  private int rgb = Theme.DARK.argb(Colour.STAGE);
  private boolean painted;

  private Pixel() {}

  /** Returns the colour at a point as {@code 0xRRGGBB}, or nothing if nothing is drawn there. */
  static OptionalInt at(Stage stage, Point point) {
    Pixel pixel = new Pixel();
    if (stage.box().contains(point)) {
      for (Node node : stage.nodes()) {
        pixel.paint(node, point);
      }
    }
    return pixel.painted ? OptionalInt.of(pixel.rgb & 0xFFFFFF) : OptionalInt.empty();
  }

  private void paint(Node node, Point point) {
    Box box = node.box();
    double across = (point.x() - box.x()) / box.width();
    double down = box.height() > 0 ? (point.y() - box.y()) / box.height() : 0;
    if (node instanceof Shape shape && Coverage.covers(shape, point)) {
      int top = Theme.DARK.argb(shape.colour());
      cover(mix(top, Theme.DARK.argb(shape.bottomColour()), Math.max(0, Math.min(1, down))));
    } else if (node instanceof Tile tile && box.width() > 0 && box.height() > 0) {
      Point inSprite = new Point(across * tile.sprite().width(), down * tile.sprite().height());
      paint(tile.sprite(), inSprite);
    } else if (node instanceof Bitmap bitmap && box.contains(point) && !bitmap.rows().isEmpty()) {
      String row = bitmap.rows().get(index(down, bitmap.rows().size()));
      Colour colour =
          row.isEmpty() ? null : bitmap.palette().get(row.charAt(index(across, row.length())));
      if (colour != null) {
        cover(Theme.DARK.argb(colour));
      }
    }
  }

  private void paint(Sprite sprite, Point point) {
    if (sprite.image().isEmpty()) {
      for (Shape shape : sprite.shapes()) {
        paint(shape, point);
      }
      return;
    }
    Point centre = new Point(sprite.width() / 2, sprite.height() / 2);
    Point upright = point.rotated(-sprite.angle(), centre).moved(1e-9, 1e-9);
    cover(sprite.image().get().argb((int) Math.floor(upright.x()), (int) Math.floor(upright.y())));
  }

  private static int index(double share, int count) {
    return Math.min(count - 1, (int) (share * count + 1e-9));
  }

  private void cover(int argb) {
    painted |= argb >>> 24 > 0;
    rgb = mix(rgb, argb, (argb >>> 24) / 255.0);
  }

  private static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 24; shift >= 0; shift -= 8) {
      int channel = from >> shift & 0xFF;
      mixed = mixed << 8 | (int) Math.round(channel + share * ((to >> shift & 0xFF) - channel));
    }
    return mixed;
  }
}
