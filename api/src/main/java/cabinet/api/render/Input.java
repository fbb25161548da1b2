package cabinet.api.render;

import cabinet.api.scene.Box;
import org.jspecify.annotations.Nullable;

/** What a display tells the host. Later releases may add kinds. */
public interface Input {
  /**
   * A key went down, or repeats because it is held down.
   *
   * @param key its name, as in {@link cabinet.api.Keys}, whatever Shift and Caps Lock do to a
   *     letter
   * @param text what it types, which may be nothing
   * @param releaseFollows whether a {@link KeyUp} will come; the host then tells repeats by itself
   */
  record KeyDown(String key, String text, boolean releaseFollows) implements Input {}

  /**
   * A key came up.
   *
   * @param key the name that it had when it went down
   */
  record KeyUp(String key) implements Input {}

  /**
   * Text was pasted. It goes to an open prompt, and fires no key.
   *
   * @param text the text
   */
  record Paste(String text) implements Input {}

  /**
   * The pointer did something.
   *
   * @param gesture what it did
   * @param footprint the cell or pixel under it in stage units, which may be off the stage; null if
   *     no stage is shown or something covers it there
   * @param action the action of the button, menu row or hint under it, if any
   */
  record Pointer(Gesture gesture, @Nullable Box footprint, @Nullable String action)
      implements Input {}

  /**
   * A line was read, by a display that is not {@linkplain Display#isLive live}.
   *
   * @param text the line, without its ending
   */
  record Line(String text) implements Input {}

  /**
   * The display has laid a frame's {@linkplain Frame#posters posters} out in so many columns, which
   * the arrow keys then follow. Until it says so, the host takes the menu for a list.
   *
   * @param count the number of columns
   * @since 1.1
   */
  record Columns(int count) implements Input {}

  /** What a pointer can do. */
  enum Gesture {
    /** It moved with no button down. */
    MOVE,
    /** The main button went down. */
    PRESS,
    /** It moved with the main button down. */
    DRAG,
    /** The main button came up. */
    RELEASE,
    /** The second button went down. */
    SECOND_PRESS,
    /** The wheel turned away from the player. */
    WHEEL_UP,
    /** The wheel turned towards the player. */
    WHEEL_DOWN
  }

  /** News of the display itself. */
  enum Notice implements Input {
    /** The player cannot follow the game: focus was lost, it was suspended, or it is too small. */
    AWAY,
    /** The window was closed, the terminal went away, or the input ended. */
    CLOSED
  }
}
