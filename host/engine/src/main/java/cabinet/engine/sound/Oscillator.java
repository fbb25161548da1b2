package cabinet.engine.sound;

import cabinet.api.media.Sound;

/** Makes the wave of one note, sample by sample. */
final class Oscillator {
  /** Takes the shrillest overtones off a square wave or a sawtooth: a low pass near 4 kHz. */
  private static final double SMOOTHING = 0.43;

  private final Sound.Wave wave;
  private final double glide;

  /** The share of a cycle that one sample takes. */
  private double step;

  private double phase;
  private double smoothed;
  private int noiseState = 0x2F6E2B1;
  private double noiseFrom;
  private double noiseTo;

  Oscillator(Sound.Note note, int length) {
    wave = note.wave();
    step = note.fromHertz() / Sound.SAMPLE_RATE;
    // The pitch changes by the same ratio with each sample, which the ear hears as even.
    glide = StrictMath.pow(note.toHertz() / note.fromHertz(), 1.0 / Math.max(1, length));
  }

  /**
   * Returns the next sample. Each wave has a level at which it sounds about as loud as the rest.
   */
  double next() {
    double sample =
        switch (wave) {
          case SINE -> 0.28 * StrictMath.sin(2 * Math.PI * phase);
          case TRIANGLE -> 0.32 * (1 - 4 * Math.abs((phase + 0.25) % 1 - 0.5));
          case SQUARE ->
              0.15 * smooth((phase < 0.5 ? 1 : -1) + corner(phase) - corner((phase + 0.5) % 1));
          case SAWTOOTH -> 0.22 * smooth(2 * phase - 1 - corner(phase));
          case NOISE -> 0.36 * (noiseFrom + (noiseTo - noiseFrom) * (2 * phase % 1));
        };
    double before = phase;
    phase = (phase + step) % 1;
    step *= glide;
    if (wave == Sound.Wave.NOISE && (phase < before || (before < 0.5 && phase >= 0.5))) {
      noiseState = noiseState * 1_664_525 + 1_013_904_223;
      noiseFrom = noiseTo;
      noiseTo = noiseState / (double) Integer.MIN_VALUE;
    }
    return sample;
  }

  private double smooth(double sample) {
    smoothed += SMOOTHING * (sample - smoothed);
    return smoothed;
  }

  /**
   * Returns what rounds off a jump at phase 0 (a polynomial band-limited step). A sharp jump has
   * overtones past half the sample rate, which would be heard as false notes.
   */
  private double corner(double at) {
    if (at < step) {
      double after = 1 - at / step;
      return -after * after;
    } else if (at > 1 - step) {
      double before = 1 - (1 - at) / step;
      return before * before;
    }
    return 0;
  }
}
