package cabinet.awt.paint;

import cabinet.api.media.Image;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Makes the marks for images, and keeps the textures that were used most recently. An image has one
 * texture for every angle and every enlargement, and another for each size that it is reduced to.
 */
public final class TextureCache {
  private static final long ALL_PIXELS = 4L * Image.MOST_PIXELS;

  /** The fixed memory cost of one texture, expressed in pixels. */
  private static final long OVERHEAD = 1024;

  private record Key(Image image, int width, int height) {
    long cost() {
      return (long) width * height + (long) image.width() * image.height() / 4 + OVERHEAD;
    }
  }

  private final Map<Key, Texture> textures = new LinkedHashMap<>(64, 0.75f, true);
  private long pixels;

  /** Creates an empty cache. */
  public TextureCache() {}

  /**
   * Returns the mark that stretches an image over a rectangle, which must not be empty, and rotates
   * it clockwise about its centre.
   */
  public Mark mark(Image image, double degrees, Rectangle place) {
    Key key =
        new Key(
            image, Math.min(image.width(), place.width), Math.min(image.height(), place.height));
    Texture texture = textures.get(key);
    if (texture == null) {
      texture = new Texture(image, key.width, key.height);
      pixels += key.cost();
      for (Iterator<Key> oldest = textures.keySet().iterator(); pixels > ALL_PIXELS; ) {
        pixels -= oldest.next().cost();
        oldest.remove();
      }
      textures.put(key, texture);
    }
    return new TextureMark(texture, place, degrees, (double) image.width() / image.height());
  }
}
