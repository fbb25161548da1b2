package cabinet.engine.wire;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.media.Sound;
import cabinet.engine.run.Cue;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CueWireTest {
  private final CueWriter writer = new CueWriter();
  private final CueReader reader = new CueReader();

  private byte[] bytes(List<Cue> cues) {
    WireWriter out = new WireWriter();
    writer.cues(cues, out);
    return out.toBytes();
  }

  /** Checks that a sound arrives as it is, and returns how many bytes that took. */
  private int send(Sound sound) throws IOException {
    List<Cue> cues = List.of(new Cue(7, sound, true), new Cue(9, Sound.WIN, false));
    byte[] bytes = bytes(cues);
    assertThat(reader.cues(new WireReader(bytes))).isEqualTo(cues);
    return bytes.length;
  }

  @Test
  void aRecordingIsSentOnceHoweverItIsUsed() throws IOException {
    Sound recording = Sound.samples(new short[50_000]);
    assertThat(send(recording)).isGreaterThan(100_000);
    assertThat(send(Sound.EXPLOSION.then(recording.volume(0.3).fading()))).isLessThan(1000);
    writer.reset();
    assertThat(send(recording)).isGreaterThan(100_000);
  }

  @Test
  void moreRecordingsThanMayBeKeptStillArrive() throws IOException {
    for (int i = 0; i < 2 * CueWriter.MAX_RECORDINGS + 50; i++) {
      send(Sound.samples(new short[] {(short) (i % (CueWriter.MAX_RECORDINGS + 9))}));
    }
  }

  @Test
  void damagedBytesAreRefusedAsSuch() {
    Sound sound = Sound.HIT.then(Sound.samples(new short[9]));
    byte[] good = bytes(List.of(new Cue(1, sound, false), new Cue(2, sound, true)));
    Dice dice = new Dice(1);
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      byte[] bytes = good.clone();
      bytes[dice.nextInt(bytes.length)] = (byte) dice.nextInt(256);
      try {
        new CueReader().cues(new WireReader(bytes));
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(500, 2999);
  }
}
