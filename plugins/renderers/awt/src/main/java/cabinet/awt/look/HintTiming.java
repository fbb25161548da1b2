package cabinet.awt.look;

import cabinet.api.render.Frame;
import cabinet.api.scene.Node;
import cabinet.api.scene.Scene;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the key hints show over one stage that fills the window: until the stage first
 * changes, so that a newcomer sees them, and whenever anything else lies over it.
 */
final class HintTiming {
  private @Nullable List<Node> opening;
  private boolean begun;

  /** Takes whether play is already under way, as it is for a still picture. */
  HintTiming(boolean begun) {
    this.begun = begun;
  }

  /** Takes each frame in turn, and returns whether its hints are to be drawn. */
  boolean shows(Frame frame) {
    Scene scene = frame.scene();
    opening = opening == null ? scene.stage().nodes() : opening;
    begun = begun || !opening.equals(scene.stage().nodes());
    boolean asks = frame.menu().isPresent() || scene.prompt().isPresent();
    boolean tells = !frame.message().isEmpty() || scene.banner().isPresent();
    return !begun || asks || tells || frame.seekBar().isPresent();
  }
}
