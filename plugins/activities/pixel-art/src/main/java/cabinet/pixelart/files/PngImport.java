package cabinet.pixelart.files;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Turns a PNG picture into a pattern, and gives its colours codes in order of first use. */
public final class PngImport {
  private PngImport() {}

  /**
   * Reads a picture, one square a pixel.
   *
   * @throws BadInput if it is damaged or past a limit
   */
  public static Picture read(String file, byte[] bytes) {
    return picture(file, PngPixels.decode(file, bytes), 1);
  }

  /** Does the same, but takes out the whole factor of an enlarged picture that would not fit. */
  static Picture readEnlarged(String file, byte[] bytes, Consumer<String> notices) {
    PngPixels png = PngPixels.decode(file, bytes);
    int factor = Math.max(png.width(), png.height()) > Grid.LIMIT ? factor(png) : 1;
    Picture picture = picture(file, png, factor);
    if (factor > 1) {
      notices.accept(
          file + " was enlarged: each square is " + factor + " x " + factor + " pixels.");
    }
    return picture;
  }

  /** Returns the largest side of equal squares, each of one colour, that make up the picture. */
  private static int factor(PngPixels png) {
    int factor = gcd(png.width(), png.height());
    int[] above = png.row(0);
    for (int y = 0; y < png.height() && factor > 1; y++) {
      int[] row = png.row(y);
      for (int x = 1; x < row.length; x++) {
        factor = row[x] == row[x - 1] ? factor : gcd(factor, x);
      }
      factor = Arrays.equals(row, above) ? factor : gcd(factor, y);
      above = row;
    }
    return factor;
  }

  private static int gcd(int a, int b) {
    return b == 0 ? a : gcd(b, a % b);
  }

  private static Picture picture(String file, PngPixels png, int factor) {
    if (Math.max(png.width(), png.height()) / factor > Grid.LIMIT) {
      String size = png.width() + " x " + png.height() + " pixels";
      String squares = factor == 1 ? "" : " in squares of " + factor;
      throw new BadInput(file + " is " + size + squares + ", and " + Grid.TOO_BIG);
    }
    Palette.Builder palette = new Palette.Builder();
    Map<Integer, Character> squares = new HashMap<>();
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < png.height(); y += factor) {
      StringBuilder row = new StringBuilder();
      int[] pixels = png.row(y);
      for (int x = 0; x < pixels.length; x += factor) {
        if (squares.size() == Palette.LIMIT && !squares.containsKey(pixels[x])) {
          throw Palette.tooManyIn(file);
        }
        row.append(squares.computeIfAbsent(pixels[x], key -> palette.append(Ink.ofArgb(key))));
      }
      rows.add(row.toString());
    }
    return new Picture(new Grid(rows), palette.build());
  }
}
