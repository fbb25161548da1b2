package cabinet.host.live;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.input.Keyboard;

/** One thing that fills the display. Only the top screen gets input and time. */
public interface Screen {
  Frame.Builder frame();

  /** Takes a key; {@code repeat} says that it is known to be the keyboard's auto-repeat. */
  void key(Input.KeyDown key, boolean repeat);

  /** Takes a typed line, on a display that works in turns. */
  void line(String text);

  /** Takes any other input. */
  void on(Input input);

  /** Returns the moment, by {@link Arcade#now}, at which to {@link #wake} it. */
  default long nextWake() {
    return Keyboard.NEVER;
  }

  default void wake() {}

  /** Called when another screen opens over it. */
  default void covered() {}

  /** Called when it is the top screen again. */
  default void uncovered() {}

  /** Called when it leaves the stack. */
  default void close() {}

  /** Called, from any thread, in place of {@link #close} when its activity cannot be called. */
  default void abandon() {}
}
