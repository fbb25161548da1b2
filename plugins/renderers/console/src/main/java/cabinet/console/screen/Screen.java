package cabinet.console.screen;

import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.console.cells.Rect;
import cabinet.console.stage.Viewport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a painted frame has where: all that is needed to make sense of the mouse. */
public final class Screen {
  private final List<Spot> spots = new ArrayList<>();
  private @Nullable Viewport viewport;
  private Box stage = new Box(0, 0, 0, 0);
  private Rect cursor = Rect.NONE;
  private boolean tooSmall;

  /** Cells that hide the stage, and what a click on them sends, which may be nothing. */
  private record Spot(Rect cells, String action) {}

  Screen() {}

  /** Returns the cell of the prompt's cursor, or an empty rectangle. */
  public Rect cursor() {
    return cursor;
  }

  /** Returns whether it shows only a request for more room. */
  public boolean isTooSmall() {
    return tooSmall;
  }

  /** Returns what the host should hear of the mouse in a cell. */
  public Input.Pointer pointer(Input.Gesture gesture, int col, int row) {
    for (int i = spots.size() - 1; i >= 0; i--) {
      Spot spot = spots.get(i);
      if (spot.cells.contains(col, row)) {
        return new Input.Pointer(gesture, null, spot.action.isEmpty() ? null : spot.action);
      }
    }
    if (viewport == null) {
      return new Input.Pointer(gesture, null, null);
    }
    Box footprint = viewport.toStage(new Rect(col, row, 1, 1));
    boolean scrolledAway = !viewport.cells().contains(col, row) && footprint.hits(stage);
    return new Input.Pointer(gesture, scrolledAway ? null : footprint, null);
  }

  void add(Rect cells, String action) {
    spots.add(new Spot(cells, action));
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
