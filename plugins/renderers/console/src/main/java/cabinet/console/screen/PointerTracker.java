package cabinet.console.screen;

import cabinet.api.render.Input;
import cabinet.api.render.Input.Gesture;
import org.jspecify.annotations.Nullable;

/**
 * Hit-tests mouse gestures. A press on the seek bar captures the pointer, so that the drag keeps
 * seeking when it strays off the bar.
 */
public final class PointerTracker {
  private @Nullable SeekTrack captured;

  /** Returns the input for a gesture at a cell of the frame that is on the screen. */
  public Input.Pointer pointer(PaintedFrame shown, Gesture gesture, int col, int row) {
    if (gesture == Gesture.PRESS) {
      captured = shown.seekTrackAt(col, row);
    }
    if (captured != null && (gesture == Gesture.PRESS || gesture == Gesture.DRAG)) {
      return captured.pointer(gesture, col);
    }
    if (captured != null && gesture == Gesture.RELEASE) {
      captured = null;
      return new Input.Pointer(gesture, null, null);
    }
    return shown.pointer(gesture, col, row);
  }
}
