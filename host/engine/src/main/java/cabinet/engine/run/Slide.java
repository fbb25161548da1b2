package cabinet.engine.run;

import cabinet.api.media.Sound;
import cabinet.api.scene.Scene;

/** One of the scenes that lead up to a run's end, with its time on show and its sound. */
public record Slide(Scene scene, int millis, Sound sound) {
  public static final int MOST_SLIDES = 32;
  public static final int MOST_MILLIS = 10_000;
}
