package cabinet.awt.look;

import cabinet.api.render.Input;
import cabinet.awt.paint.Rectangle;

/**
 * Where a seek bar's track was drawn.
 *
 * @param pixels the track, in device pixels
 * @param action the seek bar's action
 */
public record SeekTrack(Rectangle pixels, String action) {
  private static final int STEPS = 1000;

  /** Returns the input that seeks to a device pixel's x, which may be beyond either end. */
  public Input.Pointer pointer(Input.Gesture gesture, int x) {
    long step = Math.round((double) STEPS * (x - pixels.x) / Math.max(1, pixels.width));
    return new Input.Pointer(gesture, null, action + " " + Math.max(0, Math.min(STEPS, step)));
  }
}
