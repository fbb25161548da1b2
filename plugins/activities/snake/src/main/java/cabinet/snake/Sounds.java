package cabinet.snake;

import cabinet.api.media.Sound;

/** The snake's own sounds. It moves in silence. */
final class Sounds {
  static final Sound BITE =
      Sound.slide(390, 590, 45).then(Sound.tone(784, 90).fading()).volume(0.7);
  static final Sound CRASH = Sound.HIT.then(Sound.LOSE);

  private Sounds() {}
}
