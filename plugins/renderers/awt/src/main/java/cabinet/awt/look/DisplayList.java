package cabinet.awt.look;

import cabinet.api.render.Input;
import cabinet.awt.paint.ClippedMark;
import cabinet.awt.paint.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame after layout: the marks to paint, and the clickable areas for hit testing. */
public final class DisplayList {
  private record Hotspot(Rectangle area, @Nullable String action, @Nullable SeekTrack track) {}

  private final List<ClippedMark> marks = new ArrayList<>();
  private final List<Hotspot> hotspots = new ArrayList<>();
  private @Nullable Camera camera;
  private int columns;

  /** Creates an empty display list. */
  public DisplayList() {}

  /** Returns the marks, from back to front. */
  public List<ClippedMark> marks() {
    return marks;
  }

  /**
   * Returns the number of columns that the frame's posters stand in, or 0 if it has none. A display
   * sends it as {@link Input.Columns} whenever it differs from the one that it last sent.
   */
  public int columns() {
    return columns;
  }

  void columns(int count) {
    columns = count;
  }

  void hotspot(Rectangle area, @Nullable String action) {
    hotspots.add(new Hotspot(area, action, null));
  }

  void seekTrack(Rectangle area, SeekTrack track) {
    hotspots.add(new Hotspot(area, null, track));
  }

  void stage(Camera camera) {
    this.camera = camera;
  }

  /** Returns the input for a gesture at a device pixel. */
  public Input.Pointer pointer(Input.Gesture gesture, int x, int y) {
    Hotspot hotspot = hotspotAt(x, y);
    if (hotspot != null) {
      return new Input.Pointer(gesture, null, hotspot.action());
    }
    return new Input.Pointer(gesture, camera == null ? null : camera.footprint(x, y), null);
  }

  /** Returns the seek bar's track if it is under a device pixel, with nothing in front of it. */
  public @Nullable SeekTrack seekTrackAt(int x, int y) {
    Hotspot hotspot = hotspotAt(x, y);
    return hotspot == null ? null : hotspot.track();
  }

  private @Nullable Hotspot hotspotAt(int x, int y) {
    for (int i = hotspots.size() - 1; i >= 0; i--) {
      if (hotspots.get(i).area().contains(x, y)) {
        return hotspots.get(i);
      }
    }
    return null;
  }
}
