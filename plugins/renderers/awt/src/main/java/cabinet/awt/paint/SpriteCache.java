package cabinet.awt.paint;

import cabinet.api.render.Theme;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Caches sprites of shapes as images in one theme, so that each is rasterised once for each size. A
 * sprite that is shown in only one frame, as a spinning one is, is then dropped, so that it does
 * not push the others out.
 */
public final class SpriteCache {
  private static final long LARGEST_PIXELS = 1 << 20;
  private static final long ALL_PIXELS = 6 << 20;
  private static final int MOST_SPRITES = 4096;

  private static final class Entry {
    final Sprite sprite;
    final Map<Dimension, ImageMark> sizes = new HashMap<>();
    long pixels;
    int lastFrame;

    Entry(Sprite sprite) {
      this.sprite = sprite;
    }
  }

  private final Theme theme;
  private final Map<Sprite, Entry> byValue = new HashMap<>();

  /**
   * A fast path by identity: hashing a sprite visits all its shapes, and most sprites are
   * constants.
   */
  private final IdentityHashMap<Sprite, Entry> byIdentity = new IdentityHashMap<>();

  private List<Entry> newInThisFrame = new ArrayList<>();
  private List<Entry> newInLastFrame = new ArrayList<>();
  private int frame;
  private long pixels;

  /** Creates an empty cache. */
  public SpriteCache(Theme theme) {
    this.theme = theme;
  }

  /** Ends a frame, and drops the sprites that were new in the one before and not used again. */
  public void endFrame() {
    for (Entry entry : newInLastFrame) {
      if (entry.lastFrame != frame && byValue.remove(entry.sprite, entry)) {
        byIdentity.remove(entry.sprite);
        pixels -= entry.pixels;
      }
    }
    newInLastFrame = newInThisFrame;
    newInThisFrame = new ArrayList<>();
    frame++;
  }

  /** Returns how many sprites it holds. */
  int size() {
    return byValue.size();
  }

  /** Returns the marks that show a sprite over a rectangle. */
  public List<Mark> marks(Sprite sprite, Rectangle place) {
    if (place.isEmpty()) {
      return List.of();
    }
    Entry entry = entryOf(sprite);
    entry.lastFrame = frame;
    ImageMark stamp = entry.sizes.get(place.getSize());
    if (stamp == null) {
      Rectangle reach = reach(sprite, place.getSize());
      if ((long) reach.width * reach.height > LARGEST_PIXELS) {
        return figures(sprite, place);
      }
      stamp = paint(sprite, place.getSize(), reach);
      entry.sizes.put(place.getSize(), stamp);
      entry.pixels += (long) reach.width * reach.height;
      pixels += (long) reach.width * reach.height;
    }
    return List.of(new ImageMark(stamp.picture(), place.x + stamp.x(), place.y + stamp.y()));
  }

  /** Returns a new image of all of a sprite, whose frame has a side of this many pixels. */
  public BufferedImage image(Sprite sprite, int side) {
    Dimension size = new Dimension(side, side);
    return paint(sprite, size, reach(sprite, size)).picture().image;
  }

  private Rectangle reach(Sprite sprite, Dimension size) {
    Rectangle reach = new Rectangle(size);
    for (Mark figure : figures(sprite, new Rectangle(size))) {
      reach.add(figure.bounds());
    }
    return reach;
  }

  private Entry entryOf(Sprite sprite) {
    if (pixels > ALL_PIXELS || byValue.size() > MOST_SPRITES) {
      byValue.clear();
      byIdentity.clear();
      pixels = 0;
    } else if (byIdentity.size() > MOST_SPRITES) {
      byIdentity.clear();
    }
    Entry entry = byIdentity.get(sprite);
    if (entry == null) {
      entry = byValue.get(sprite);
      if (entry == null) {
        entry = new Entry(sprite);
        byValue.put(sprite, entry);
        newInThisFrame.add(entry);
      }
      byIdentity.put(sprite, entry);
    }
    return entry;
  }

  private List<Mark> figures(Sprite sprite, Rectangle place) {
    PixelTransform transform =
        new PixelTransform(
            place.x, place.y, place.width / sprite.width(), place.height / sprite.height());
    List<Mark> figures = new ArrayList<>();
    for (Shape shape : sprite.shapes()) {
      figures.add(ShapeMark.of(shape, transform, theme));
    }
    return figures;
  }

  private ImageMark paint(Sprite sprite, Dimension size, Rectangle reach) {
    Surface clear = new Surface(reach.width, reach.height, BufferedImage.TYPE_INT_ARGB_PRE);
    for (Mark figure :
        figures(sprite, new Rectangle(-reach.x, -reach.y, size.width, size.height))) {
      clear.paint(figure, figure.bounds());
    }
    return trimmed(clear, reach);
  }

  /** Crops the transparent margin off an image. */
  private static ImageMark trimmed(Surface clear, Rectangle reach) {
    Rectangle used = new Rectangle(0, 0, -1, -1);
    for (int y = 0; y < reach.height; y++) {
      int start = clear.index(0, y);
      int left = 0;
      int right = reach.width - 1;
      while (left <= right && clear.pixels[start + left] == 0) {
        left++;
      }
      while (left < right && clear.pixels[start + right] == 0) {
        right--;
      }
      if (left <= right) {
        used.add(left, y);
        used.add(right, y);
      }
    }
    int width = Math.max(0, used.width) + 1;
    int height = Math.max(0, used.height) + 1;
    Surface kept = new Surface(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
    kept.paint(new ImageMark(clear, -used.x, -used.y), new Rectangle(width, height));
    return new ImageMark(kept, reach.x + used.x, reach.y + used.y);
  }
}
