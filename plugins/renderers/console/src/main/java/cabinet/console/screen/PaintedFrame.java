package cabinet.console.screen;

import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.console.cells.Rect;
import cabinet.console.stage.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of painting a frame: the clickable areas and the stage's position for hit testing, and
 * the cursor's position.
 */
public final class PaintedFrame {
  private final List<Hotspot> hotspots = new ArrayList<>();
  private @Nullable Viewport viewport;
  private Box stage = new Box(0, 0, 0, 0);
  private Rect cursor = Rect.NONE;
  private boolean tooSmall;
  private int columns;

  /** Cells drawn over the stage, and the action that a click on them sends, which may be empty. */
  private record Hotspot(Rect cells, String action, @Nullable SeekTrack track) {}

  PaintedFrame() {}

  /** Returns the cell of the prompt's cursor, or an empty rectangle. */
  public Rect cursor() {
    return cursor;
  }

  /** Returns whether the "terminal is too small" message was painted in place of the frame. */
  public boolean isTooSmall() {
    return tooSmall;
  }

  /** Returns the columns that the posters stand in: 1 if they are a list, and 0 with no posters. */
  public int columns() {
    return columns;
  }

  void showColumns(int count) {
    columns = count;
  }

  /** Hit-tests a mouse gesture at a cell, and returns the input to send to the host. */
  public Input.Pointer pointer(Input.Gesture gesture, int col, int row) {
    Hotspot hotspot = hotspotAt(col, row);
    if (hotspot != null) {
      return new Input.Pointer(gesture, null, hotspot.action.isEmpty() ? null : hotspot.action);
    }
    if (viewport == null) {
      return new Input.Pointer(gesture, null, null);
    }
    Box footprint = viewport.toStage(new Rect(col, row, 1, 1));
    boolean scrolledAway = !viewport.cells().contains(col, row) && footprint.hits(stage);
    return new Input.Pointer(gesture, scrolledAway ? null : footprint, null);
  }

  /** Returns the seek bar's track if it is under a cell, with nothing in front of it. */
  @Nullable SeekTrack seekTrackAt(int col, int row) {
    Hotspot hotspot = hotspotAt(col, row);
    return hotspot == null ? null : hotspot.track;
  }

  private @Nullable Hotspot hotspotAt(int col, int row) {
    for (int i = hotspots.size() - 1; i >= 0; i--) {
      if (hotspots.get(i).cells.contains(col, row)) {
        return hotspots.get(i);
      }
    }
    return null;
  }

  /** The cell beyond each end counts too, which makes the ends easier to hit. */
  void addSeekTrack(SeekTrack track) {
    hotspots.add(new Hotspot(track.cells().inset(-1, 0), "", track));
  }

  void add(Rect cells, String action) {
    hotspots.add(new Hotspot(cells, action, null));
  }

  void showStage(Viewport viewport, Box stage) {
    this.viewport = viewport;
    this.stage = stage;
  }

  void showCursor(int col, int row) {
    cursor = new Rect(col, row, 1, 1);
  }

  void markTooSmall() {
    tooSmall = true;
  }
}
