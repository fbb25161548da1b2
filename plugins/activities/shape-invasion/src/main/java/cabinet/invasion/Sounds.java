package cabinet.invasion;

import cabinet.api.media.Sound;

/** The sounds of choosing shapes and of the end of a wave. */
final class Sounds {
  static final Sound PICK = Sound.tone(523, 50).fading().volume(0.6);
  static final Sound SWAP = Sound.slide(523, 784, 70).fading().volume(0.6);
  static final Sound MATCH = Sound.tune("E5 G5 C6:3", 65).fading();
  static final Sound LANDING = Sound.EXPLOSION.volume(0.6);

  private Sounds() {}
}
