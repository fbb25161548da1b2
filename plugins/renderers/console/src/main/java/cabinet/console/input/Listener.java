package cabinet.console.input;

import cabinet.api.render.Input;

/** Takes what a {@link Decoder} finds. */
public interface Listener {
  /** Takes a key, a paste or a notice. */
  void input(Input input);

  /** Takes what the mouse did in a cell, counted from 0. */
  void mouse(Input.Gesture gesture, int col, int row);
}
