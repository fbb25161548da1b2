package cabinet.awt.look;

import cabinet.api.render.Input;
import cabinet.awt.paint.Placed;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One frame as it was drawn: its marks, and what lies under each pixel. */
public final class Layout {
  private record Hotspot(Rectangle area, @Nullable String action) {}

  private final List<Placed> marks = new ArrayList<>();
  private final List<Hotspot> hotspots = new ArrayList<>();
  private @Nullable Camera camera;

  /** Creates an empty one. */
  public Layout() {}

  /** Returns the marks, from back to front. */
  public List<Placed> marks() {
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
