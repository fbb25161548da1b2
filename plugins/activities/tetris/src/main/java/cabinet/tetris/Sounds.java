package cabinet.tetris;

import cabinet.api.media.Sound;
import java.util.List;

/** The sounds of both rule sets. Steering is silent, since it happens all the time. */
final class Sounds {
  static final Sound HOLD = Sound.slide(330, 440, 60).fading().volume(0.5);

  private static final Sound LANDING = Sound.slide(240, 110, 80).fading().volume(0.8);

  /** One more note for each row that is cleared, and a flourish for four. */
  private static final List<String> CLEARS =
      List.of("A4 E5:3", "A4 C#5 E5:3", "A4 C#5 E5 A5:3", "A4 C#5 E5 A5 E5 A5 C#6 E6:6");

  private Sounds() {}

  /** Returns the sound of a piece that is placed, and clears some rows or none. */
  static Sound placed(int rows) {
    return rows == 0 ? LANDING : LANDING.with(Sound.tune(CLEARS.get(rows - 1), 60).fading());
  }
}
