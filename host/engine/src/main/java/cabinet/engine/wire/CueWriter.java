package cabinet.engine.wire;

import cabinet.api.media.Sound;
import cabinet.engine.run.Cue;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the sounds of one connection. A recording's samples are sent once and get a number, which
 * stands for them from then on. When the reader holds as many as it may, numbering starts again.
 */
public final class CueWriter {
  static final int MAX_RECORDINGS = 1024;
  static final int MAX_SAMPLES = 16 << 20;

  private final Map<Sound.Samples, Integer> sent = new HashMap<>();
  private int samplesSent;

  public void cues(List<Cue> cues, WireWriter out) {
    out.number(cues.size());
    for (Cue cue : cues) {
      sound(cue.sound(), out.number(cue.at()).flag(cue.loops()));
    }
  }

  void sound(Sound sound, WireWriter out) {
    out.number(sound.millis()).number(sound.notes().size());
    for (Sound.Note note : sound.notes()) {
      out.flag(note.samples().isPresent());
      if (note.samples().isPresent()) {
        recording(note.samples().get(), out);
      } else {
        out.decimal(note.fromHertz()).decimal(note.toHertz()).number(note.millis());
        out.constant(note.wave());
      }
      out.decimal(note.volume()).flag(note.fades()).number(note.start());
    }
  }

  /** Forgets what has been sent. Call it when a message that was written did not go out. */
  public void reset() {
    sent.clear();
    samplesSent = 0;
  }

  private void recording(Sound.Samples samples, WireWriter out) {
    Integer number = sent.get(samples);
    if (number != null) {
      out.flag(false).number(number);
      return;
    }
    if (sent.size() == MAX_RECORDINGS || samplesSent + samples.length() > MAX_SAMPLES) {
      reset();
    }
    ByteBuffer bytes = ByteBuffer.allocate(2 * samples.length());
    for (int i = 0; i < samples.length(); i++) {
      bytes.putShort(samples.get(i));
    }
    out.flag(true).flag(sent.isEmpty()).bytes(bytes.array());
    sent.put(samples, sent.size());
    samplesSent += samples.length();
  }
}
