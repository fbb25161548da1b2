package cabinet.engine.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import cabinet.api.Dice;
import cabinet.api.media.Sound;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixerTest {
  private final Mixer mixer = new Mixer();

  private short[] next(int millis) {
    short[] samples = new short[Mixer.samples(millis)];
    mixer.mix(samples);
    return samples;
  }

  private static double hertz(short[] samples) {
    int[] rises =
        IntStream.range(1, samples.length)
            .filter(i -> samples[i - 1] < 0 && samples[i] >= 0)
            .toArray();
    return (rises.length - 1.0) * Sound.SAMPLE_RATE / (rises[rises.length - 1] - rises[0]);
  }

  private static int peak(short[] samples) {
    return IntStream.range(0, samples.length).map(i -> Math.abs(samples[i])).max().orElse(0);
  }

  private static int largestStep(short[] samples) {
    return IntStream.range(0, samples.length)
        .map(i -> Math.abs(samples[i] - (i == 0 ? 0 : samples[i - 1])))
        .max()
        .orElseThrow();
  }

  @ParameterizedTest
  @EnumSource(names = "NOISE", mode = EnumSource.Mode.EXCLUDE)
  void aTuneHasItsPitchesAndRestsInEveryWave(Sound.Wave wave) {
    mixer.play(Sound.tune("A4 C4:2 | - F#5:0.5 bb3", 200).wave(wave));
    assertThat(hertz(next(200))).isCloseTo(440, within(1.0));
    assertThat(hertz(next(400))).isCloseTo(261.6, within(1.0));
    assertThat(peak(next(200))).isZero();
    assertThat(hertz(next(100))).isCloseTo(740, within(2.0));
    assertThat(hertz(next(200))).isCloseTo(233.1, within(1.0));
    assertThat(mixer.isSilent()).isTrue();
  }

  @Test
  void aSlideIsAnOctaveUpWhenItIsHalfWayThroughTwo() {
    mixer.play(Sound.slide(200, 800, 2000));
    next(950);
    assertThat(hertz(next(100))).isCloseTo(400, within(2.0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"H4", "C", "C9", "C##4", "C4:", "C4:0", "C4:x", "C4:NaN", ":2", "4"})
  void aWrongNoteIsNamed(String note) {
    assertThatThrownBy(() -> Sound.tune("C4 " + note, 100))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("'" + note + "'");
  }

  @Test
  void valuesOutOfRangeAreRefusedWithTheLimit() {
    assertThatThrownBy(() -> Sound.tone(0, 10)).hasMessageEndingWith("from 20 to 20000, not 0");
    assertThatThrownBy(() -> Sound.tone(440, -1)).hasMessageContaining("length");
    assertThatThrownBy(() -> Sound.tune("C4:1e30", 100)).hasMessageContaining("120000");
    assertThatThrownBy(() -> Sound.tune("C4 ".repeat(5000), 1)).hasMessageContaining("4096");
    assertThatThrownBy(() -> Sound.COIN.volume(Double.NaN)).hasMessageContaining("volume");
  }

  @Test
  void noToneClicksAsItBeginsEndsOrIsStopped() {
    // The wave's own steepest step is about 140, and its height about 9,000.
    mixer.play(Sound.tone(107, 33).wave(Sound.Wave.SINE));
    assertThat(largestStep(next(50))).isBetween(100, 200);
    mixer.loop(Sound.tone(107, 1000).wave(Sound.Wave.SINE));
    short[] before = next(21);
    mixer.loop(Sound.SILENCE);
    short[] after = next(20);
    assertThat((int) before[before.length - 1]).isGreaterThan(8000);
    assertThat(Math.abs(after[0] - before[before.length - 1])).isLessThan(200);
    assertThat(mixer.isSilent()).isTrue();
  }

  @Test
  void aLoopedRecordingHasNoGapAndIsNotRestartedByAskingAgain() {
    short[] ramp = new short[100];
    for (int i = 0; i < ramp.length; i++) {
      ramp[i] = (short) (100 * (i + 1));
    }
    mixer.loop(Sound.samples(ramp));
    short[] first = next(10);
    mixer.loop(Sound.samples(ramp));
    short[] second = next(10);
    assertThat(first).doesNotContain((short) 0);
    assertThat(first[100]).isEqualTo(first[0]);
    assertThat(second[0]).isEqualTo(first[41]);
  }

  @Test
  void anyPileOfSoundsStaysBelowFullScaleAndComesOutTheSameInAnyBlocks() {
    Dice dice = new Dice(1);
    for (int round = 0; round < 20; round++) {
      Mixer whole = new Mixer();
      Mixer inBlocks = new Mixer();
      for (int i = 1 + dice.nextInt(40); i > 0; i--) {
        Sound sound =
            Sound.slide(20 + dice.nextInt(19981), 20 + dice.nextInt(1981), dice.nextInt(81))
                .wave(dice.pick(List.of(Sound.Wave.values())))
                .with(Sound.EXPLOSION);
        whole.play(sound);
        inBlocks.play(sound);
      }
      short[] expected = new short[2000];
      whole.mix(expected);
      ShortBuffer joined = ShortBuffer.allocate(expected.length);
      while (joined.hasRemaining()) {
        short[] block = new short[1 + dice.nextInt(joined.remaining())];
        inBlocks.mix(block);
        joined.put(block);
      }
      assertThat(joined.array()).isEqualTo(expected);
      assertThat(peak(expected)).isBetween(5000, 31_200);
    }
  }
}
