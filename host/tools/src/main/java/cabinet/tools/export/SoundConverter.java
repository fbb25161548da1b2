package cabinet.tools.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import cabinet.api.media.Sound;
import cabinet.engine.media.Wav;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * Rewrites each WAV file as the samples that the engine makes of it, so a page needs no decoder.
 */
final class SoundConverter implements BiFunction<String, byte[], byte[]> {
  private static final AudioFormat MONO = new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, true);

  private final Consumer<String> warnings;

  SoundConverter(Consumer<String> warnings) {
    this.warnings = warnings;
  }

  @Override
  public byte[] apply(String name, byte[] content) {
    if (content.length < 12 || !new String(content, 8, 4, ISO_8859_1).equals("WAVE")) {
      return content;
    }
    try {
      Sound.Samples samples = Wav.decode(name, content).notes().get(0).samples().orElseThrow();
      ByteBuffer data = ByteBuffer.allocate(samples.length() * Short.BYTES);
      for (int i = 0; i < samples.length(); i++) {
        data.putShort(samples.get(i));
      }
      ByteArrayOutputStream file = new ByteArrayOutputStream();
      var in = new AudioInputStream(new ByteArrayInputStream(data.array()), MONO, samples.length());
      AudioSystem.write(in, AudioFileFormat.Type.WAVE, file);
      return file.toByteArray();
    } catch (IllegalArgumentException | IOException e) {
      warnings.accept("warning: " + e.getMessage());
      return new byte[0]; // The game fails if it asks for this sound, as it does in Java.
    }
  }
}
