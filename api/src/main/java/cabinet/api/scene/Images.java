package cabinet.api.scene;

import cabinet.api.media.Image;
import java.util.ArrayList;
import java.util.List;

/** What a {@link Sprite} does with the pixels of its image. */
final class Images {
  /** A larger image is sampled, since an old renderer draws each run of pixels as a shape. */
  private static final int LONGEST_SIDE_IN_SHAPES = 64;

  private Images() {}

  static Image flipped(Image image) {
    int[] pixels = new int[image.width() * image.height()];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = image.argb(image.width() - 1 - i % image.width(), i / image.width());
    }
    return Image.of(image.width(), image.height(), pixels);
  }

  /** Turns an image a quarter clockwise. */
  static Image turned(Image image) {
    int across = image.height();
    int[] pixels = new int[image.width() * across];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = image.argb(i / across, across - 1 - i % across);
    }
    return Image.of(across, image.width(), pixels);
  }

  /** Returns a rectangle for each run of one colour, in a frame of one unit to a pixel. */
  static List<Shape> shapes(Image image) {
    int cols = Math.min(image.width(), LONGEST_SIDE_IN_SHAPES);
    int rows = Math.min(image.height(), LONGEST_SIDE_IN_SHAPES);
    double width = image.width() / (double) cols;
    double height = image.height() / (double) rows;
    List<Shape> shapes = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      int y = (int) ((row + 0.5) * height);
      int start = 0;
      for (int end = 1; end <= cols; end++) {
        int argb = image.argb((int) ((start + 0.5) * width), y);
        if (end == cols || image.argb((int) ((end + 0.5) * width), y) != argb) {
          if (argb >>> 24 > 0) {
            Colour colour = Colour.rgb(argb).alpha((argb >>> 24) / 255.0);
            shapes.add(
                Shape.rect(start * width, row * height, (end - start) * width, height, colour));
          }
          start = end;
        }
      }
    }
    return shapes;
  }
}
