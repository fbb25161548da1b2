package cabinet.engine.sound;

import cabinet.api.media.Sound;
import org.jspecify.annotations.Nullable;

/** One note as it sounds. A tone swells and dies over a few milliseconds, so it does not click. */
final class Voice {
  private static final int ATTACK = Mixer.samples(3);
  private static final int RELEASE = Mixer.samples(8);

  /** A recording at full scale stays just under the mixer's ceiling. */
  private static final double RECORDING_LEVEL = 0.9 / 32_768;

  private final Sound.Note note;
  private final Sound.@Nullable Samples recording;
  private final @Nullable Oscillator oscillator;
  private final int length;
  private int position;

  Voice(Sound.Note note) {
    this.note = note;
    length = length(note);
    recording = note.samples().orElse(null);
    oscillator = recording == null ? new Oscillator(note, length) : null;
  }

  /** Returns the number of samples in a note. */
  static int length(Sound.Note note) {
    return note.samples().isPresent()
        ? note.samples().get().length()
        : Mixer.samples(note.millis());
  }

  boolean isOver() {
    return position >= length;
  }

  double next() {
    double sample = 0;
    if (oscillator != null) {
      double edge = Math.min(position / (double) ATTACK, (length - position) / (double) RELEASE);
      sample = oscillator.next() * Math.min(1, edge);
    } else if (recording != null) {
      sample = recording.get(position) * RECORDING_LEVEL;
    }
    double left = note.fades() ? 1 - position / (double) length : 1;
    position++;
    return sample * note.volume() * left * Math.sqrt(left);
  }
}
