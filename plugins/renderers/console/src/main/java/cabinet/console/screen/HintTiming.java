package cabinet.console.screen;

import cabinet.api.render.Frame;
import cabinet.api.scene.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the key hints show over a stage that fills the terminal: until the stage first
 * changes, so that a newcomer sees them, and whenever anything else lies over it.
 */
final class HintTiming {
  private @Nullable List<Node> opening;
  private boolean begun;

  /** Treats play as under way, as a still picture should. */
  void begin() {
    begun = true;
  }

  /** Takes each frame in turn, and returns whether its hints are to be drawn. */
  boolean shows(Frame frame, boolean fills) {
    if (!fills) {
      opening = null;
      begun = false;
      return true;
    }
    opening = opening == null ? frame.scene().stage().nodes() : opening;
    begun = begun || !opening.equals(frame.scene().stage().nodes());
    return !begun
        || !frame.message().isEmpty()
        || frame.seekBar().isPresent()
        || FrameComparison.hasOverlay(frame);
  }
}
