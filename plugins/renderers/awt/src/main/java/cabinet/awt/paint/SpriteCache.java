package cabinet.awt.paint;

import cabinet.api.render.Theme;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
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

  /** A sprite at one size, with the place of its picture relative to its frame. */
  private record Sized(Stamp stamp, Rectangle reach) {}

  private static final class Entry {
    final Sprite sprite;
    final Map<Rectangle, Sized> sizes = new HashMap<>();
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
    Rectangle size = new Rectangle(place.width, place.height);
    Sized sized = entry.sizes.get(size);
    if (sized == null) {
      Rectangle reach = reach(sprite, size);
      if ((long) reach.width * reach.height > LARGEST_PIXELS) {
        return figures(sprite, place);
      }
      List<Mark> figures = figures(sprite, size.moved(-reach.x, -reach.y));
      sized = new Sized(new Stamp(figures, reach.width, reach.height), reach);
      entry.sizes.put(size, sized);
      entry.pixels += (long) reach.width * reach.height;
      pixels += (long) reach.width * reach.height;
    }
    return List.of(sized.stamp.at(place.x + sized.reach.x, place.y + sized.reach.y));
  }

  private Rectangle reach(Sprite sprite, Rectangle size) {
    Rectangle reach = new Rectangle(0, 0);
    for (Mark figure : figures(sprite, size)) {
      Rectangle bounds = figure.bounds();
      reach = bounds.isEmpty() ? reach : reach.isEmpty() ? bounds : reach.union(bounds);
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
}
