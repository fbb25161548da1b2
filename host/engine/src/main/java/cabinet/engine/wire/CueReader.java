package cabinet.engine.wire;

import cabinet.api.media.Sound;
import cabinet.engine.run.Cue;
import cabinet.engine.run.Status;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.List;

/** Reads the sounds that a {@link CueWriter} wrote, in the same order. */
public final class CueReader {
  private final List<Sound> recordings = new ArrayList<>();
  private int samplesHeld;

  public List<Cue> cues(WireReader in) throws IOException {
    List<Cue> cues = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      long at = in.number(0, 2 * Status.LATEST);
      boolean loops = in.flag();
      cues.add(new Cue(at, sound(in), loops));
    }
    return cues;
  }

  Sound sound(WireReader in) throws IOException {
    try {
      return notes(in);
    } catch (IllegalArgumentException e) {
      throw WireReader.malformed("a sound in which " + e.getMessage());
    }
  }

  private Sound notes(WireReader in) throws IOException {
    List<Sound> parts = new ArrayList<>();
    parts.add(Sound.rest(in.integer()));
    for (int left = in.count(); left > 0; left--) {
      Sound note =
          in.flag()
              ? recording(in)
              : Sound.slide(in.decimal(), in.decimal(), in.integer())
                  .wave(in.constant(Sound.Wave.values()));
      note = note.volume(in.decimal());
      note = in.flag() ? note.fading() : note;
      parts.add(Sound.rest(in.integer()).then(note));
    }
    return Sound.mix(parts);
  }

  private Sound recording(WireReader in) throws IOException {
    if (!in.flag()) {
      return recordings.get((int) in.number(0, recordings.size() - 1));
    } else if (in.flag()) {
      recordings.clear();
      samplesHeld = 0;
    }
    ShortBuffer sent = ByteBuffer.wrap(in.bytes()).asShortBuffer();
    if (recordings.size() == CueWriter.MAX_RECORDINGS
        || samplesHeld + sent.remaining() > CueWriter.MAX_SAMPLES) {
      throw WireReader.malformed("more recorded sound than may be kept");
    }
    short[] samples = new short[sent.remaining()];
    sent.get(samples);
    Sound recording = Sound.samples(samples);
    recordings.add(recording);
    samplesHeld += samples.length;
    return recording;
  }
}
