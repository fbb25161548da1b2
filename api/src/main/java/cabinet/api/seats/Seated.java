package cabinet.api.seats;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;

/**
 * A session for several people, who may each have a screen of their own. Seats are numbered from 1.
 * {@link Action#seat} says which of them sent an action, and {@link Context#isHeld(String, int)}
 * which holds a key.
 *
 * <p>At one keyboard, one person holds {@linkplain #EVERY_SEAT every seat}. Then the host asks
 * neither {@link #mayMove} nor {@link #draw(Canvas, int)}, and the game plays as any other.
 *
 * <p>Announcements, effects, sounds and {@linkplain Context#reveal reveals} reach every seat and
 * every onlooker, so they must hold no secret. The text of a {@link BadInput} reaches only the seat
 * whose action was refused.
 *
 * @since 1.1
 */
public interface Seated extends Session {
  /** The seat of an action at one keyboard, or in a script line that names no seat. */
  int EVERY_SEAT = 0;

  /** What is drawn for in place of a seat, when somebody only watches. */
  int ONLOOKER = -1;

  /** The most seats that a game can have. */
  int MOST_SEATS = 8;

  /**
   * Returns how many people play, from 1 to {@value #MOST_SEATS}. It is asked once, at the start,
   * and may depend on the options. With one seat, its holder holds {@link #EVERY_SEAT}.
   */
  default int seats() {
    return 2;
  }

  /**
   * Returns whether a seat may act now, as any number may at once. The host refuses the actions of
   * the others, so they never reach {@link #on}. It must change nothing.
   */
  default boolean mayMove(int seat) {
    return true;
  }

  /**
   * Says what one seat sees, or an {@link #ONLOOKER}. The host sends them no other scene, so what
   * is left out here stays secret. It must change nothing.
   */
  default void draw(Canvas canvas, int seat) {
    draw(canvas);
  }
}
