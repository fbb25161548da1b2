package cabinet.engine.run;

import cabinet.api.scene.Scene;

/**
 * All that a player is shown of a run at one moment.
 *
 * @param message the sentence to keep on the screen, which may be empty
 * @param corner the seed in words, where it matters
 */
public record View(String title, Scene scene, Status status, String message, String corner) {
  /** Returns it with another message. */
  public View saying(String other) {
    return new View(title, scene, status, other, corner);
  }
}
