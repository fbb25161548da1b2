package cabinet.ui.seat;

import cabinet.api.media.Sound;

/** Where a seat sends what its person is to hear. Neither method blocks. */
public interface SoundOutput {
  void play(Sound sound);

  /** Replaces the loop. {@link Sound#SILENCE} stops it. */
  void loop(Sound sound);
}
