package cabinet.console.input;

import cabinet.api.render.Input;

/** Receives the events that a {@link Decoder} decodes. */
public interface Listener {
  /** Receives a key, a paste or a notice. */
  void input(Input input);

  /** Receives a mouse gesture at a cell. Columns and rows count from 0. */
  void mouse(Input.Gesture gesture, int col, int row);
}
