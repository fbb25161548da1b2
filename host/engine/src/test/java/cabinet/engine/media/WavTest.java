package cabinet.engine.media;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Dice;
import cabinet.api.media.Sound;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WavTest {
  /** Returns a file whose samples all stand at half of full scale. */
  private static byte[] wav(int rate, int channels, int bits, int frames) {
    int size = frames * channels * bits / 8;
    ByteBuffer file = ByteBuffer.allocate(44 + size).order(ByteOrder.LITTLE_ENDIAN);
    file.put("RIFF".getBytes(UTF_8)).putInt(36 + size).put("WAVEfmt ".getBytes(UTF_8)).putInt(16);
    file.putShort((short) 1).putShort((short) channels).putInt(rate);
    file.putInt(rate * channels * bits / 8).putShort((short) (channels * bits / 8));
    file.putShort((short) bits).put("data".getBytes(UTF_8)).putInt(size);
    while (file.hasRemaining()) {
      file.put(new byte[bits / 8 - 1]).put((byte) (bits == 8 ? 0xC0 : 0x40));
    }
    return file.array();
  }

  @ParameterizedTest
  @CsvSource({"44100,1,16", "48000,2,16", "8000,1,8", "96000,2,24", "22050,1,32"})
  void everyUsualFormatKeepsItsLengthAndLevel(int rate, int channels, int bits) {
    Sound sound = Wav.decode("a.wav", wav(rate, channels, bits, rate / 10));
    Sound.Samples samples = sound.notes().get(0).samples().orElseThrow();
    assertThat(samples.length()).isEqualTo(4410);
    assertThat((int) samples.get(2000)).isCloseTo(16_384, within(200));
  }

  @Test
  void aFileThatWasWrittenToAPipeHasNoLengthAndStillReads() {
    ByteBuffer file = ByteBuffer.wrap(wav(44_100, 1, 16, 441)).putInt(4, -1).putInt(40, -1);
    assertThat(Wav.decode("a.wav", file.array()).millis()).isEqualTo(10);
  }

  @Test
  void aBadFileIsNamedWithItsFault() {
    assertThatThrownBy(() -> Wav.decode("a.wav", wav(1000, 1, 8, 120_001)))
        .hasMessage("a.wav is longer than the limit of two minutes");
    assertThatThrownBy(() -> Wav.decode("a.wav", Arrays.copyOf(wav(8000, 1, 16, 800), 900)))
        .hasMessage("a.wav is damaged: it is empty or cut short");
    assertThatThrownBy(() -> Wav.decode("a.wav", "ID3 an MP3 file".getBytes(UTF_8)))
        .hasMessage("a.wav is damaged, or is not a WAV file");
  }

  @Test
  void anyDamageToTheHeaderGivesASoundOrAMessage() {
    Dice dice = new Dice(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      byte[] file = wav(22_050, 2, 16, 60);
      file[dice.nextInt(44)] = (byte) dice.nextInt(256);
      try {
        assertThat(Wav.decode("a.wav", file).millis()).isLessThan(1000);
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageStartingWith("a.wav ");
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 399);
  }
}
