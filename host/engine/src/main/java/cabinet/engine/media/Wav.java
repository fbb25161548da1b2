package cabinet.engine.media;

import cabinet.api.media.Sound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Decodes WAV files. It is a class of its own so that only a game with one loads Java Sound. */
final class Wav {
  private static final AudioFormat MONO = new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, false);
  private static final int MAX_BYTES = Sound.MAX_MILLIS / 1000 * Sound.SAMPLE_RATE * Short.BYTES;

  private Wav() {}

  static Sound decode(String name, byte[] content) {
    byte[] bytes;
    try (AudioInputStream in = open(content)) {
      bytes = AudioSystem.getAudioInputStream(MONO, in).readNBytes(MAX_BYTES + 1);
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      throw new IllegalArgumentException(
          name + " is damaged, or is not a WAV file of uncompressed (PCM) sound", e);
    }
    if (bytes.length > MAX_BYTES) {
      throw new IllegalArgumentException(name + " is longer than the limit of two minutes");
    } else if (bytes.length == 0) {
      throw new IllegalArgumentException(name + " is damaged, or has no sound in it");
    }
    short[] samples = new short[bytes.length / Short.BYTES];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
    return Sound.samples(samples);
  }

  /** Java Sound would take a MIDI file too, and start a synthesiser that uses the user's files. */
  private static AudioInputStream open(byte[] content)
      throws UnsupportedAudioFileException, IOException {
    AudioFileFormat file = AudioSystem.getAudioFileFormat(new ByteArrayInputStream(content));
    if (!file.getType().equals(AudioFileFormat.Type.WAVE)) {
      throw new UnsupportedAudioFileException(file.getType().toString());
    }
    return AudioSystem.getAudioInputStream(new ByteArrayInputStream(content));
  }
}
