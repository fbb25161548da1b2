package cabinet.awt.look;

import cabinet.api.render.Input;
import cabinet.awt.paint.ClippedMark;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A frame after layout: the marks to paint, and the clickable areas for hit testing. */
public final class DisplayList {
  private record Hotspot(Rectangle area, @Nullable String action) {}

  private final List<ClippedMark> marks = new ArrayList<>();
  private final List<Hotspot> hotspots = new ArrayList<>();
  private @Nullable Camera camera;

  /** Creates an empty display list. */
  public DisplayList() {}

  /** Returns the marks, from back to front. */
  public List<ClippedMark> marks() {
    return marks;
  }

  void hotspot(Rectangle area, @Nullable String action) {
    hotspots.add(new Hotspot(area, action));
  }

  void stage(Camera camera) {
    this.camera = camera;
  }

  /** Returns the input for a gesture at a device pixel. */
  public Input.Pointer pointer(Input.Gesture gesture, int x, int y) {
    for (int i = hotspots.size() - 1; i >= 0; i--) {
      if (hotspots.get(i).area().contains(x, y)) {
        return new Input.Pointer(gesture, null, hotspots.get(i).action());
      }
    }
    return new Input.Pointer(gesture, camera == null ? null : camera.footprint(x, y), null);
  }
}
