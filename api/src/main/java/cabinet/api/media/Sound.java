package cabinet.api.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable sound, to give to {@link cabinet.api.Context#play} or {@link
 * cabinet.api.Context#loop}.
 *
 * <pre>{@code
 * context.play(Sound.COIN);
 * context.play(Sound.tone(440, 100).volume(0.5));
 * context.loop(Sound.tune("C4 E4 G4:2 -", 200));
 * }</pre>
 *
 * <p>A sound lasts at most two minutes, and has at most 4,096 notes. A method that is given a value
 * out of range throws {@link IllegalArgumentException}.
 *
 * @since 1.1
 */
public final class Sound {
  /** The samples in one second of a recording, and of what a {@link Speaker} is given. */
  public static final int SAMPLE_RATE = 44_100;

  /** The length of the longest sound, in milliseconds. */
  public static final int MOST_MILLIS = 120_000;

  private static final int MOST_NOTES = 4096;

  /** No sound at all. As a loop, it stops the loop. */
  public static final Sound SILENCE = rest(0);

  /** A short tick, for a move or a button. */
  public static final Sound CLICK = slide(1200, 700, 35).fading().volume(0.6);

  /** Two bright notes, for something gained. */
  public static final Sound COIN =
      tone(880, 60).then(tone(1320, 240).fading()).wave(Wave.SQUARE).volume(0.7);

  /** A rising slide. */
  public static final Sound JUMP = slide(220, 700, 180).wave(Wave.SQUARE).fading().volume(0.8);

  /** A quickly falling slide. */
  public static final Sound SHOOT = slide(1500, 250, 140).wave(Wave.SAWTOOTH).fading().volume(0.7);

  /** A short knock. */
  public static final Sound HIT =
      slide(5000, 900, 90).wave(Wave.NOISE).volume(0.7).with(slide(260, 90, 120)).fading();

  /** A low rumble that dies away. */
  public static final Sound EXPLOSION =
      slide(3000, 150, 650).wave(Wave.NOISE).with(slide(130, 40, 400).wave(Wave.SINE)).fading();

  /** A rising fanfare. */
  public static final Sound WIN =
      tune("G4 C5 E5 G5:2 E5", 90)
          .then(tune("C6:6", 90).with(tune("E5:6", 90).volume(0.6)).fading())
          .wave(Wave.SQUARE)
          .volume(0.6);

  /** Falling notes. */
  public static final Sound LOSE = tune("G4 Eb4 C4", 170).then(slide(247, 196, 520).fading());

  /** The shape of a wave, which gives a note its character. */
  public enum Wave {
    /** Pure, like a whistle. */
    SINE,
    /** Soft, like a flute. Notes have this wave unless they are given another. */
    TRIANGLE,
    /** Hollow, like an old console. */
    SQUARE,
    /** Buzzing, like an engine. */
    SAWTOOTH,
    /** A rumble at a low pitch, and a hiss at a high one. */
    NOISE
  }

  private final List<Note> notes;
  private final int millis;

  private Sound(List<Note> notes, long millis) {
    check("a sound's length in milliseconds", (double) millis, 0, MOST_MILLIS);
    check("a sound's number of notes", notes.size(), 0, MOST_NOTES);
    this.notes = List.copyOf(notes);
    this.millis = (int) millis;
  }

  /** Returns one note, of 20 to 20,000 hertz. The A above middle C is 440. */
  public static Sound tone(double hertz, int millis) {
    return slide(hertz, hertz, millis);
  }

  /** Returns a note that glides from one pitch to another. */
  public static Sound slide(double fromHertz, double toHertz, int millis) {
    check("a pitch in hertz", fromHertz, 20, 20_000);
    check("a pitch in hertz", toHertz, 20, 20_000);
    Note note = new Note(0, millis, fromHertz, toHertz, Wave.TRIANGLE, 1, false, null);
    return new Sound(List.of(note), millis);
  }

  /**
   * Returns a tune such as {@code "C5 F#5 Bb5:2 - G5:0.5"}. A note is a letter, perhaps {@code #}
   * or {@code b}, and an octave from 1 to 8, where {@code C4} is middle C. A {@code -} is a rest.
   * Each lasts one beat, or as many as follow a colon. A {@code |} may mark bars, and is ignored.
   */
  public static Sound tune(String notes, int beatMillis) {
    check("a beat in milliseconds", beatMillis, 1, MOST_MILLIS);
    return Tunes.parse(notes, beatMillis);
  }

  /** Returns a silence of some length, to put between sounds or at the end of a loop. */
  public static Sound rest(int millis) {
    return new Sound(List.of(), millis);
  }

  /** Returns recorded or computed sound: one channel, at {@link #SAMPLE_RATE}. */
  public static Sound samples(short[] samples) {
    long millis = (samples.length * 1000L + SAMPLE_RATE - 1) / SAMPLE_RATE;
    Samples copy = new Samples(samples.clone());
    return new Sound(List.of(new Note(0, (int) millis, 0, 0, Wave.SINE, 1, false, copy)), millis);
  }

  /** Returns sounds that all begin together. */
  public static Sound mix(List<Sound> sounds) {
    List<Note> all = new ArrayList<>();
    int longest = 0;
    for (Sound sound : sounds) {
      all.addAll(sound.notes);
      check("a sound's number of notes", all.size(), 0, MOST_NOTES);
      longest = Math.max(longest, sound.millis);
    }
    return new Sound(all, longest);
  }

  /** Returns this sound and another at the same time. */
  public Sound with(Sound other) {
    return mix(List.of(this, other));
  }

  /** Returns this sound followed by another. */
  public Sound then(Sound next) {
    List<Note> all = new ArrayList<>(notes);
    for (Note note : next.notes) {
      all.add(note.changed(note.start + millis, note.wave, note.volume, note.fades));
    }
    return new Sound(all, (long) millis + next.millis);
  }

  /** Returns this sound with another wave for its notes. A recording stays as it is. */
  public Sound wave(Wave wave) {
    Objects.requireNonNull(wave, "wave");
    List<Note> all = new ArrayList<>();
    for (Note note : notes) {
      all.add(
          note.samples != null ? note : note.changed(note.start, wave, note.volume, note.fades));
    }
    return new Sound(all, millis);
  }

  /** Returns this sound at a share of its volume, from 0 to 1. */
  public Sound volume(double share) {
    check("a volume", share, 0, 1);
    List<Note> all = new ArrayList<>();
    for (Note note : notes) {
      all.add(note.changed(note.start, note.wave, note.volume * share, note.fades));
    }
    return new Sound(all, millis);
  }

  /** Returns this sound with each note dying away, as a bell's does. */
  public Sound fading() {
    List<Note> all = new ArrayList<>();
    for (Note note : notes) {
      all.add(note.changed(note.start, note.wave, note.volume, true));
    }
    return new Sound(all, millis);
  }

  /** Returns its length in milliseconds, rests included. */
  public int millis() {
    return millis;
  }

  /** Returns what it is made of, for the host that plays it. */
  public List<Note> notes() {
    return notes;
  }

  private static void check(String what, double value, int min, int max) {
    if (!(value >= min && value <= max)) {
      String shown = value == Math.rint(value) ? Long.toString((long) value) : "" + value;
      throw new IllegalArgumentException(
          what + " must be from " + min + " to " + max + ", not " + shown);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof Sound sound && millis == sound.millis && notes.equals(sound.notes));
  }

  @Override
  public int hashCode() {
    return 31 * notes.hashCode() + millis;
  }

  @Override
  public String toString() {
    return "Sound of " + millis + " ms " + notes;
  }

  /** One note of a sound, or one recording in it. */
  public static final class Note {
    private final int start;
    private final int millis;
    private final double fromHertz;
    private final double toHertz;
    private final Wave wave;
    private final double volume;
    private final boolean fades;
    private final @Nullable Samples samples;

    private Note(
        int start,
        int millis,
        double fromHertz,
        double toHertz,
        Wave wave,
        double volume,
        boolean fades,
        @Nullable Samples samples) {
      this.start = start;
      this.millis = millis;
      this.fromHertz = fromHertz;
      this.toHertz = toHertz;
      this.wave = wave;
      this.volume = volume;
      this.fades = fades;
      this.samples = samples;
    }

    private Note changed(int start, Wave wave, double volume, boolean fades) {
      return new Note(start, millis, fromHertz, toHertz, wave, volume, fades, samples);
    }

    /** Returns the milliseconds from the sound's beginning to the note's. */
    public int start() {
      return start;
    }

    /** Returns its length in milliseconds. */
    public int millis() {
      return millis;
    }

    /** Returns the pitch at its beginning. */
    public double fromHertz() {
      return fromHertz;
    }

    /** Returns the pitch at its end. */
    public double toHertz() {
      return toHertz;
    }

    /** Returns its wave. */
    public Wave wave() {
      return wave;
    }

    /** Returns its volume, from 0 to 1. */
    public double volume() {
      return volume;
    }

    /** Returns whether it dies away. */
    public boolean fades() {
      return fades;
    }

    /** Returns its samples if it is a recording, whose pitch and wave then mean nothing. */
    public Optional<Samples> samples() {
      return Optional.ofNullable(samples);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Note note
          && start == note.start
          && millis == note.millis
          && Double.compare(fromHertz, note.fromHertz) == 0
          && Double.compare(toHertz, note.toHertz) == 0
          && wave == note.wave
          && Double.compare(volume, note.volume) == 0
          && fades == note.fades
          && Objects.equals(samples, note.samples);
    }

    @Override
    public int hashCode() {
      return Objects.hash(start, millis, fromHertz, toHertz, wave.name(), volume, fades, samples);
    }

    @Override
    public String toString() {
      String pitch =
          Math.round(fromHertz) + (toHertz == fromHertz ? "" : "-" + Math.round(toHertz));
      return (samples != null ? "recording" : pitch + " Hz " + wave) + " at " + start + " ms";
    }
  }

  /** The samples of a recording, which every sound that is made from it shares. */
  public static final class Samples {
    private final short[] values;
    private final int hash;

    private Samples(short[] values) {
      this.values = values;
      hash = Arrays.hashCode(values);
    }

    /** Returns how many there are. */
    public int length() {
      return values.length;
    }

    /** Returns one of them. */
    public short get(int index) {
      return values[index];
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Samples samples
          && hash == samples.hash
          && Arrays.equals(values, samples.values);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
