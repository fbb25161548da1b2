package cabinet.javasound;

import cabinet.api.media.Sound;
import cabinet.api.media.Speaker;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** An open line of Java Sound. */
final class LineOutput implements Speaker.Output {
  /** A sound is heard this many samples late, 46 ms. With fewer, a busy machine would crackle. */
  private static final int BUFFER = 2048;

  private final SourceDataLine line;

  private LineOutput(SourceDataLine line) {
    this.line = line;
  }

  static Speaker.Output open() throws IOException {
    AudioFormat format = new AudioFormat(Sound.SAMPLE_RATE, Short.SIZE, 1, true, false);
    try {
      SourceDataLine line = AudioSystem.getSourceDataLine(format);
      line.open(format, BUFFER * Short.BYTES);
      line.start();
      return new LineOutput(line);
    } catch (IllegalArgumentException e) {
      // This, and not the exception below, is how Java Sound says that it found no device.
      throw new IOException("there is no sound device", e);
    } catch (LineUnavailableException e) {
      throw new IOException("the sound device is busy", e);
    }
  }

  @Override
  public void write(short[] samples) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().put(samples);
    if (line.write(bytes.array(), 0, bytes.capacity()) < bytes.capacity()) {
      throw new IOException("the sound device has gone");
    }
  }

  @Override
  public void close() {
    line.close();
  }
}
