package cabinet.engine.media;

import cabinet.api.media.Sound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/** Decodes WAV files. It is a class of its own so that only a game with one loads Java Sound. */
public final class Wav {
  private static final AudioFormat MONO = new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, false);

  /** A program that writes to a pipe cannot know the length, and declares at least this one. */
  private static final long UNKNOWN_LENGTH = 0x7FFF0000;

  private Wav() {}

  public static Sound decode(String name, byte[] content) {
    AudioFormat format;
    long declared;
    byte[] data;
    try (AudioInputStream in = open(content)) {
      format = in.getFormat();
      declared = in.getFrameLength() * format.getFrameSize();
      // With a frame that is larger than its buffer, readAllBytes would never return.
      data = isUsual(format) ? in.readAllBytes() : new byte[0];
    } catch (UnsupportedAudioFileException | IOException | RuntimeException e) {
      throw new IllegalArgumentException(name + " is damaged, or is not a WAV file", e);
    }
    int frames = data.length / Math.max(1, format.getFrameSize());
    double seconds = frames / (double) format.getFrameRate();
    if (!isUsual(format)) {
      throw unusual(name, null);
    } else if (frames == 0 || (data.length < declared && declared < UNKNOWN_LENGTH)) {
      throw new IllegalArgumentException(name + " is damaged: it is empty or cut short");
    } else if (seconds * 1000 > Sound.MOST_MILLIS) {
      throw new IllegalArgumentException(name + " is longer than the limit of two minutes");
    }
    AudioInputStream in = new AudioInputStream(new ByteArrayInputStream(data), format, frames);
    return Sound.samples(convert(name, in, (int) Math.round(seconds * Sound.SAMPLE_RATE)));
  }

  private static boolean isUsual(AudioFormat format) {
    return format.getFrameRate() >= 1000
        && format.getFrameRate() <= 384_000
        && format.getChannels() <= 8
        && format.getSampleSizeInBits() <= Double.SIZE;
  }

  private static IllegalArgumentException unusual(String name, @Nullable Exception cause) {
    return new IllegalArgumentException(
        name + " is damaged or has an unusual format; save it as 16-bit PCM at 44.1 kHz", cause);
  }

  /** Takes only so many samples, since the converter adds silence, which a loop must not have. */
  private static short[] convert(String name, AudioInputStream in, int length) {
    short[] samples = new short[length];
    try {
      byte[] bytes = AudioSystem.getAudioInputStream(MONO, in).readNBytes(length * Short.BYTES);
      ShortBuffer read = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
      read.get(samples, 0, read.remaining());
      return samples;
    } catch (IOException | RuntimeException e) {
      throw unusual(name, e);
    }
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
