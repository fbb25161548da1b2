package cabinet.ui.seat;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a seat needs to know about its display. */
public interface DisplayInfo {
  /** Returns whether time follows the clock. Asking may open the display. */
  boolean isLive();

  /** Returns whether a person is there to answer questions, and not only a pipe. */
  boolean isInteractive();

  /** Returns the renderers that the person may choose for next time, which may be none. */
  List<String> rendererChoices();

  /** Something that this kind of display adds to the menus, such as a page's downloads. */
  record Extra(String label, Runnable choose) {}

  /** Returns what it adds to the pause menu or, outside a game, to the home screen. */
  default List<Extra> extras(boolean inGame) {
    return List.of();
  }

  /** Returns whether the person is playing by touch, and so has no use for the names of keys. */
  default boolean isTouch() {
    return false;
  }

  /** Returns whether there is anywhere to go on leaving the home screen. */
  default boolean canQuit() {
    return true;
  }

  /** Does slow work away from the seat, and then hands the seat its result and draws it again. */
  <T> void inBackground(Supplier<T> work, Consumer<T> then);
}
