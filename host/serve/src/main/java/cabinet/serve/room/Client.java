package cabinet.serve.room;

import cabinet.api.media.Sound;
import cabinet.api.render.Frame;
import cabinet.engine.input.KeyMap;
import org.jspecify.annotations.Nullable;

/** The far end of one connection. No method may block, and any thread may call them. */
public interface Client {
  /** Returns whether it is a terminal, which a person can quit and which has no clipboard. */
  boolean isTerminal();

  /**
   * Returns whether it can take a frame. Once it has said no, it calls {@link Visit#ready} when
   * that changes. So a slow client gets fewer frames, and nothing piles up for it.
   */
  default boolean isReady() {
    return true;
  }

  /** Shows a frame. It takes the controls of the game in play, or null outside a game. */
  void show(Frame frame, @Nullable KeyMap keys);

  default void play(Sound sound) {}

  default void loop(Sound sound) {}

  /** Offers a file that the person has saved. */
  default void download(String name, byte[] content) {}

  /** Puts text on the person's clipboard. */
  default void copy(String text) {}

  /** Ends the connection, and tells the person why. A refusal is what they did not ask for. */
  void goodbye(String reason, boolean isRefusal);
}
