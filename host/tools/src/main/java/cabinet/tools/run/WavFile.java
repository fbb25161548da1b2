package cabinet.tools.run;

import cabinet.api.media.Sound;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Writes samples as a WAV file, which needs no sound device. */
final class WavFile {
  private WavFile() {}

  static void write(List<short[]> blocks, OutputStream out) throws IOException {
    int length = blocks.stream().mapToInt(block -> block.length).sum();
    ByteBuffer bytes = ByteBuffer.allocate(length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    blocks.forEach(bytes.asShortBuffer()::put);
    AudioFormat format = new AudioFormat(Sound.SAMPLE_RATE, Short.SIZE, 1, true, false);
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(bytes.array()), format, length),
        AudioFileFormat.Type.WAVE,
        out);
  }
}
