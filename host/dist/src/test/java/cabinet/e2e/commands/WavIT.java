package cabinet.e2e.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Confinement;
import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code run --wav}, and through it the sound of the bundled games. */
class WavIT {
  @TempDir static Path home;
  @TempDir Path folder;

  private ShortBuffer sound(String script, Object... words) throws Exception {
    Path file = folder.resolve("out.wav");
    Object[] all =
        Stream.of(List.of("run"), List.of(words), List.of("--wav", file))
            .flatMap(List::stream)
            .toArray();
    Product.Result result = new InMemory(home).run(script, all);
    assertThat(result.status()).as(result.err()).isZero();
    try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
      assertThat(in.getFormat().matches(new AudioFormat(44_100, 16, 1, true, false))).isTrue();
      return ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
    }
  }

  private static int firstSoundAt(ShortBuffer samples) {
    int index = samples.mismatch(ShortBuffer.allocate(samples.remaining()));
    return index < 0 ? -1 : index * 1000 / 44_100;
  }

  @ParameterizedTest
  @CsvSource({
    "tetris,drop,100",
    "shape-invasion,select 1,100",
    "dots-and-boxes,'edge h0,0',100",
    "rpssl,enter rock,100",
    "snake,left,-1",
    "sokoban,right,-1"
  })
  void aMoveSoundsAtItsMoment(String id, String move, int millis) throws Exception {
    ShortBuffer samples = sound("wait 100\n" + move + "\nwait 200\n", id, "--seed", 1);
    assertThat(firstSoundAt(samples)).isEqualTo(millis);
    assertThat(samples.remaining()).isEqualTo(13_230);
  }

  @Test
  void aRecordingSoundsAsItsRunDidWithinOneLongWait() throws Exception {
    Path recording = folder.resolve("run.replay");
    // The first run leaves both files, which the second must be allowed to replace.
    sound("", "snake", "--record", recording);
    ShortBuffer played = sound("wait 20000\n", "snake", "--seed", 1, "--record", recording);
    assertThat(firstSoundAt(played)).isBetween(100, 19_000);
    assertThat(sound("", recording)).isEqualTo(played);
  }

  @Test
  void noSecretPlaySoundsDifferentFromAnother() throws Exception {
    ShortBuffer rock = sound("enter rock\n", "rpssl");
    for (String play : List.of("paper", "scissors", "spock", "lizard")) {
      assertThat(sound("enter " + play + "\n", "rpssl")).isEqualTo(rock);
    }
  }

  @Test
  void aVeryLongRunIsCutShortWithAWarning() throws IOException {
    Path file = folder.resolve("long.wav");
    Product.Result result =
        new InMemory(home).run("wait 9000000000\n", "run", "sokoban", "--wav", file);
    assertThat(result.err()).contains("first 10 minutes");
    assertThat(Files.size(file)).isEqualTo(44 + 600 * 44_100 * 2);
  }

  @Test
  void aConfinedModulesOwnWavFileIsHeard() throws Exception {
    sound("drop\n", "tetris");
    Path jar =
        PluginJar.activity(
                "Boom", "public void on(Action a) { context.play(context.sound(\"boom.wav\")); }")
            .with("sample/boom.wav", Files.readAllBytes(folder.resolve("out.wav")))
            .writeTo(folder.resolve("boom.jar"));
    ShortBuffer here = sound("wait 50\ngo\nwait 500\ngo\n", jar, "--mute");
    assertThat(firstSoundAt(here)).isEqualTo(50);
    Confinement.assumeAvailable();
    Product.Result confined =
        new Product(folder)
            .run(
                List.of("run", "./boom.jar", "--confined", "--wav", "confined.wav"),
                "wait 50\ngo\nwait 500\ngo\n");
    assertThat(confined.err()).isEmpty();
    assertThat(folder.resolve("confined.wav")).hasSameBinaryContentAs(folder.resolve("out.wav"));
  }
}
