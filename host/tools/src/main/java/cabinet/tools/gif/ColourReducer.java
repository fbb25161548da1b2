package cabinet.tools.gif;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reduces a picture to 256 colours. The commonest stay exact, where ImageIO would average them, so
 * a flat area looks the same in every frame of a GIF.
 */
final class ColourReducer {
  private static final int SIZE = 256;
  private static final int EXACT = 24;

  /** Rarer colours must be this far from all the others, or gradients would fill the palette. */
  private static final int APART = 90;

  private ColourReducer() {}

  static BufferedImage reduce(BufferedImage picture) {
    int width = picture.getWidth();
    int height = picture.getHeight();
    int[] pixels = picture.getRGB(0, 0, width, height, null, 0, width);
    Map<Integer, Integer> counts = new HashMap<>();
    for (int pixel : pixels) {
      counts.merge(pixel, 1, Integer::sum);
    }
    List<Map.Entry<Integer, Integer>> commonest = new ArrayList<>(counts.entrySet());
    commonest.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
    int[] colours = new int[SIZE];
    int used = 0;
    for (Map.Entry<Integer, Integer> entry : commonest) {
      int colour = entry.getKey();
      if (used < EXACT
          || (used < SIZE && distance(colours[nearest(colours, used, colour)], colour) > APART)) {
        colours[used++] = colour;
      }
    }
    Map<Integer, Integer> indexes = new HashMap<>();
    int count = used;
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = indexes.computeIfAbsent(pixels[i], colour -> nearest(colours, count, colour));
    }
    IndexColorModel model =
        new IndexColorModel(8, SIZE, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage reduced =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
    reduced.getRaster().setPixels(0, 0, width, height, pixels);
    return reduced;
  }

  private static int nearest(int[] colours, int used, int colour) {
    int best = 0;
    for (int i = 1; i < used; i++) {
      best = distance(colours[i], colour) < distance(colours[best], colour) ? i : best;
    }
    return best;
  }

  private static int distance(int a, int b) {
    int sum = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      int difference = ((a >> shift) & 0xFF) - ((b >> shift) & 0xFF);
      sum += difference * difference;
    }
    return sum;
  }
}
