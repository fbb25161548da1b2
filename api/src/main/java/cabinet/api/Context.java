package cabinet.api;

import cabinet.api.media.Sound;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Scene;
import java.util.Map;

/**
 * A run's only door to the world. Whatever changes something is refused during {@link Session#draw}
 * and {@link Session#report}.
 *
 * <p>Time is game time, in whole milliseconds: it stands still in a pause, and a test can skip it.
 */
public interface Context extends Setup {
  /** Returns the run's source of chance, which follows from its seed. */
  Dice random();

  /** Returns the milliseconds since the run began. */
  long now();

  /** Has {@link Session#tick} called at this interval, counted from now. Zero stops the ticks. */
  void tickEvery(int millis);

  /**
   * Has {@link Session#timer} called once, after at least one millisecond. It replaces a timer of
   * the same name. A tick that is due at the same moment comes first.
   */
  void startTimer(String name, long millis);

  /** Stops a timer, if it is running. */
  void stopTimer(String name);

  /** Returns the milliseconds that a timer has left, or zero if it is not running. */
  long timeLeft(String name);

  /** Returns whether the key of a {@linkplain Control#held held action} is down. */
  boolean isHeld(String action);

  /**
   * Returns whether one {@linkplain cabinet.api.seats.Seated seat} holds it down, where {@link
   * #isHeld(String)} asks whether any does. Seat 0 is the one keyboard that everybody shares.
   *
   * @since 1.1
   */
  default boolean isHeld(String action, int seat) {
    return seat == 0 && isHeld(action);
  }

  /** Makes the action being taken an undo point. A game that never calls this has no undo. */
  void markUndo();

  /** Says a sentence: on the screen, to a screen reader, and as the {@code message} fact. */
  void announce(String sentence);

  /** Asks for a brief effect, which changes nothing in the run. */
  void show(Effect effect);

  /**
   * Plays a sound once, which changes nothing in the run. It is not heard again when the host runs
   * the log again, to undo or to resume.
   *
   * @since 1.1
   */
  default void play(Sound sound) {}

  /**
   * Plays a sound over and over, in place of the last loop. The same sound again changes nothing,
   * and {@link Sound#SILENCE} stops it. Undo and resume bring back the loop of their moment. It is
   * quiet during a pause, and ends with the run.
   *
   * @since 1.1
   */
  default void loop(Sound sound) {}

  /**
   * Returns a WAV file that comes with the activity, such as {@code "boom.wav"}. It is found as an
   * {@link #image} is, and loaded once, so this may be called at any time.
   *
   * @throws IllegalArgumentException if it is missing, damaged, or longer than two minutes
   * @since 1.1
   */
  default Sound sound(String resource) {
    throw new UnsupportedOperationException("only the host loads sounds");
  }

  /**
   * Returns a value that was {@linkplain #remember remembered}, in this run or an earlier one, or
   * else a fallback. It may be called at any time. Ask each time that the value is needed, since
   * another run may change it while this one is open or saved.
   *
   * @since 1.1
   */
  default String recall(String name, String fallback) {
    return fallback;
  }

  /**
   * Returns a remembered whole number, or a fallback if there is none.
   *
   * @since 1.1
   */
  default int recall(String name, int fallback) {
    try {
      return Integer.parseInt(recall(name, Integer.toString(fallback)));
    } catch (NumberFormatException e) {
      return fallback;
    }
  }

  /**
   * Keeps a value for this person's later runs of this activity. Empty text forgets it. Undo takes
   * it back, and resuming or replaying the run does not store it again.
   *
   * <pre>{@code
   * context.remember("wins", context.recall("wins", 0) + 1);
   * }</pre>
   *
   * @param name up to 100 letters, digits, hyphens, underscores and dots
   * @throws IllegalArgumentException if all names and values would pass 65,536 characters
   * @since 1.1
   */
  default void remember(String name, String value) {}

  /**
   * Keeps a whole number, as {@link #remember(String, String)} does text.
   *
   * @since 1.1
   */
  default void remember(String name, int value) {
    remember(name, Integer.toString(value));
  }

  /** Ends the run: the clock stops, and no more actions arrive unless it {@link Info#staysOpen}. */
  void finish(Outcome outcome);

  /**
   * Shows a scene for a while before the end is shown, as when cards are turned over one by one.
   * Call it for each scene in order, in the step that {@linkplain #finish finishes} the run. The
   * run ends at once all the same, so scripts and records never wait. In live play the last scene,
   * that step's announcements, effects and sounds, and the host's result come after these scenes.
   * Any action skips them, for the seat that sent it.
   *
   * @param sound what is heard as the scene appears, which may be {@link Sound#SILENCE}
   * @throws IllegalArgumentException for more than 32 scenes, or a time outside 1 to 10,000 ms
   * @since 1.1
   */
  default void reveal(Scene scene, int millis, Sound sound) {}

  /** Returns how the run ended, or {@link Outcome#PLAYING}. */
  Outcome outcome();

  /**
   * Writes files, by name. The host asks before it replaces one, and writes nothing in a replay.
   *
   * @throws BadInput if they were not written; let it pass, and the host deals with it
   */
  void write(Map<String, byte[]> files);

  /**
   * Notes that an editor's files now hold this immutable value. Undo does not take the note back,
   * since it does not take back the files.
   */
  void markSaved(Object document);

  /** Returns whether a value equals the one last {@linkplain #markSaved marked as saved}. */
  boolean isSaved(Object document);
}
