package cabinet.ui.seat;

import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.engine.run.Clock;
import java.util.Optional;

/** One thing that fills the display. Only the top screen gets input and time. */
public interface Screen {
  /** Returns what to show. It changes nothing in any game. */
  Frame.Builder frame();

  /** Returns the sound that loops while it is the top screen. */
  default Optional<Sound> loop() {
    return Optional.empty();
  }

  /** Takes a key; {@code repeat} says that it is known to be the keyboard's auto-repeat. */
  void key(Input.KeyDown key, boolean repeat);

  /** Returns whether it has a use of its own for a key that works on every screen. */
  default boolean takes(String key) {
    return false;
  }

  /** Takes a typed line, on a display that works in turns. */
  void line(String text);

  /** Takes any other input. */
  void on(Input input);

  /** Returns the moment, by the seat's clock, at which to {@link #wake} it. */
  default long nextWake() {
    return Clock.NEVER;
  }

  default void wake() {}

  /** Called when it becomes the top screen, for the first time or again. */
  default void activated() {}

  /** Called when another screen opens over it. */
  default void covered() {}

  /** Called when it leaves the stack. */
  default void close() {}

  /** Called in place of {@link #close} after an activity has failed. */
  default void abandon() {}

  /** Returns whether it stays open when an activity fails, and so is where the person lands. */
  default boolean outlivesFailure() {
    return false;
  }

  /** Tells a screen that has outlived a failure what happened. */
  default void failed(String message) {}
}
