package cabinet.ui;

import cabinet.api.media.Sound;
import cabinet.ui.seat.SoundOutput;
import java.util.ArrayList;
import java.util.List;

/** Notes what a seat would have its person hear. */
public final class HeardSounds implements SoundOutput {
  public final List<Sound> played = new ArrayList<>();
  public final List<Sound> loops = new ArrayList<>();

  @Override
  public void play(Sound sound) {
    played.add(sound);
  }

  @Override
  public void loop(Sound sound) {
    loops.add(sound);
  }
}
