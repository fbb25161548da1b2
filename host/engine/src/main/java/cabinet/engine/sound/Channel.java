package cabinet.engine.sound;

import cabinet.api.media.Sound;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One sound as it plays, once or in a loop. */
final class Channel implements Comparator<Sound.Note> {
  private static final int MAX_VOICES = 32;
  private static final int FADE_OUT = Mixer.samples(10);

  private final Sound sound;
  private final boolean loops;
  private final List<Sound.Note> notes;
  private final List<Voice> voices = new ArrayList<>();
  private final int length;
  private int position;
  private int nextNote;
  private boolean stopping;
  private int fadeLeft = FADE_OUT;

  Channel(Sound sound, boolean loops) {
    this.sound = sound;
    this.loops = loops;
    notes = new ArrayList<>(sound.notes());
    notes.sort(this);
    int end = 0;
    for (Sound.Note note : notes) {
      end = Math.max(end, Mixer.samples(note.start()) + Voice.length(note));
    }
    // A recording's length is rounded up to milliseconds, which must leave no gap in a loop.
    length = end > Mixer.samples(sound.millis() - 1) ? end : Mixer.samples(sound.millis());
  }

  @Override
  public int compare(Sound.Note one, Sound.Note other) {
    return Integer.compare(one.start(), other.start());
  }

  Sound sound() {
    return sound;
  }

  boolean hasBegun() {
    return position > 0;
  }

  /** Fades it out, since cutting it off would click. */
  void stop() {
    stopping = true;
    fadeLeft = hasBegun() ? fadeLeft : 0;
  }

  boolean isStopping() {
    return stopping;
  }

  boolean isOver() {
    return fadeLeft == 0 || length == 0 || (!loops && position == length);
  }

  /** Adds its next samples to those that are there. */
  void addTo(double[] samples) {
    for (int i = 0; i < samples.length && !isOver(); i++) {
      if (position == length) {
        position = 0;
        nextNote = 0;
      }
      beginNotes();
      double sum = 0;
      for (int v = voices.size() - 1; v >= 0; v--) {
        if (voices.get(v).isOver()) {
          voices.remove(v);
        } else {
          sum += voices.get(v).next();
        }
      }
      position++;
      fadeLeft -= stopping ? 1 : 0;
      samples[i] += sum * fadeLeft / FADE_OUT;
    }
  }

  private void beginNotes() {
    while (nextNote < notes.size() && Mixer.samples(notes.get(nextNote).start()) <= position) {
      if (voices.size() < MAX_VOICES) {
        voices.add(new Voice(notes.get(nextNote)));
      }
      nextNote++;
    }
  }
}
