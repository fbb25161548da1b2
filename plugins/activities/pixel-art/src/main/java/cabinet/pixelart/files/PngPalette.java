package cabinet.pixelart.files;

import cabinet.api.BadInput;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Reads a PNG as a palette: a strip of swatches at any scale, or any picture's colours. */
final class PngPalette {
  private PngPalette() {}

  /**
   * Reads a palette. A strip keeps a colour that it repeats, so that its codes are those of the
   * same palette in another form.
   *
   * @throws BadInput if the file is damaged or past a limit
   */
  static Palette read(String file, byte[] bytes) {
    PngPixels png = PngPixels.decode(file, bytes);
    int[] top = png.row(0);
    int[] left = new int[png.height()];
    boolean across = true;
    boolean down = true;
    Set<Integer> colours = new LinkedHashSet<>();
    for (int y = 0; y < png.height(); y++) {
      int[] row = png.row(y);
      left[y] = row[0];
      across &= Arrays.equals(row, top);
      for (int x = 0; x < row.length; x++) {
        down &= row[x] == row[0];
        if ((x == 0 || row[x] != row[x - 1])
            && colours.add(row[x])
            && colours.size() > Palette.LIMIT) {
          throw Palette.tooManyIn(file);
        }
      }
    }
    Collection<Integer> swatches = across ? swatches(top) : down ? swatches(left) : colours;
    return Palette.of(file, swatches.stream().limit(Palette.LIMIT + 1).map(Ink::ofArgb).toList());
  }

  /** The shortest run of one colour is a swatch, so a run twice as long is two. */
  private static List<Integer> swatches(int[] strip) {
    List<Integer> ends = new ArrayList<>(List.of(0));
    int shortest = strip.length;
    for (int end = 1; end <= strip.length; end++) {
      if (end == strip.length || strip[end] != strip[end - 1]) {
        shortest = Math.min(shortest, end - ends.get(ends.size() - 1));
        ends.add(end);
      }
    }
    List<Integer> swatches = new ArrayList<>();
    for (int run = 1; run < ends.size(); run++) {
      int start = ends.get(run - 1);
      // A scale that is not whole makes some runs a pixel longer, so a half rounds down.
      int count = (ends.get(run) - start + (shortest - 1) / 2) / shortest;
      swatches.addAll(Collections.nCopies(count, strip[start]));
    }
    return swatches;
  }
}
