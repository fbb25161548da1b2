package cabinet.api.abilities;

import cabinet.api.Session;

/**
 * A session that can think about its position: for hints, a solver or a computer opponent. The host
 * logs the actions that come of it, so loading a run never thinks.
 */
public interface Advised extends Session {
  /**
   * Returns a computation over a copy of the present position. It runs on another thread, so it
   * shares nothing with the session that can change.
   */
  Advice advice();

  /**
   * Returns whether the computer is to move. While it is, the host plays its {@link #advice}, a
   * person's moves are refused, and game time stands still.
   */
  default boolean computerToMove() {
    return false;
  }
}
