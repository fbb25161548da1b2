package cabinet.awt.paint;

import java.util.HashMap;
import java.util.Map;

/**
 * Caches each line of text as an image, because stroking letters takes far longer than copying
 * pixels.
 */
public final class TextCache {
  private static final long LARGEST_PIXELS = 1 << 18;
  private static final long ALL_PIXELS = 2 << 20;

  /** The fixed memory cost of one cached image, expressed in pixels. */
  private static final long OVERHEAD = 512;

  private final Map<TextMark, Surface> written = new HashMap<>();
  private long pixels;

  /** Creates an empty cache. */
  public TextCache() {}

  void paint(TextMark words, Surface surface) {
    Rectangle place = words.bounds();
    long size = (long) place.width * place.height;
    if (size > LARGEST_PIXELS) {
      words.write(surface);
      return;
    }
    TextMark atOrigin = words.moved(-place.x, -place.y);
    Surface label = written.get(atOrigin);
    if (label == null) {
      if (pixels > ALL_PIXELS) {
        written.clear();
        pixels = 0;
      }
      label = surface.layer(place.width, place.height);
      atOrigin.write(label);
      written.put(atOrigin, label);
      pixels += size + OVERHEAD;
    }
    surface.copy(label, place.x, place.y);
  }
}
