package cabinet.api.render;

import cabinet.api.scene.Box;
import org.jspecify.annotations.Nullable;

/**
 * What the keyboard's focus or the pointer is on: a target on the stage, a control that the
 * renderer draws, or nothing.
 *
 * @param box the box of a target, or of one cell of a grid
 * @param action the action of a button, menu row or hint
 */
public record Highlight(@Nullable Box box, @Nullable String action) {
  /** Nothing is highlighted. */
  public static final Highlight NONE = new Highlight(null, null);
}
