package cabinet.awt.paint;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;

/** Lines of text, each written once. Stroking letters takes far longer than laying them down. */
final class Labels {
  private static final long LARGEST_PIXELS = 1 << 18;
  private static final long ALL_PIXELS = 2 << 20;

  /** What an image costs beyond its pixels, counted in pixels. */
  private static final long OVERHEAD = 512;

  private final Map<Words, Surface> written = new HashMap<>();
  private long pixels;

  void paint(Words words, Surface surface) {
    Rectangle place = words.bounds();
    long size = (long) place.width * place.height;
    if (size > LARGEST_PIXELS) {
      words.write(surface);
      return;
    }
    Words atOrigin = words.moved(-place.x, -place.y);
    Surface label = written.get(atOrigin);
    if (label == null) {
      if (pixels > ALL_PIXELS) {
        written.clear();
        pixels = 0;
      }
      label = new Surface(place.width, place.height, BufferedImage.TYPE_INT_ARGB_PRE);
      atOrigin.write(label);
      written.put(atOrigin, label);
      pixels += size + OVERHEAD;
    }
    new Stamp(label, place.x, place.y).paint(surface);
  }
}
