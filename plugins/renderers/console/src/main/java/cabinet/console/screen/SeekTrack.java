package cabinet.console.screen;

import cabinet.api.render.Input;
import cabinet.console.cells.Rect;

/**
 * Where a seek bar's track was drawn.
 *
 * @param cells the track
 * @param action the seek bar's action
 */
record SeekTrack(Rect cells, String action) {
  private static final int STEPS = 1000;

  /** Returns the input that seeks to a column, which may be beyond either end. */
  Input.Pointer pointer(Input.Gesture gesture, int col) {
    long step = Math.round((double) STEPS * (col - cells.x()) / Math.max(1, cells.width() - 1));
    return new Input.Pointer(gesture, null, action + " " + Math.max(0, Math.min(STEPS, step)));
  }
}
