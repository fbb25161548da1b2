package cabinet.e2e.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Installed;
import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Sound from live play, through Java Sound and ALSA into a file, and through another's speaker. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "records through ALSA")
class SpeakerIT {
  @TempDir Path scratch;

  private static void awaitBytes(Path file, int size) throws InterruptedException {
    for (int i = 0; i < 3000 && file.toFile().length() < size; i++) {
      Thread.sleep(20);
    }
    assertThat(file.toFile().length()).isGreaterThanOrEqualTo(size);
  }

  @Test
  void alsaGetsTheSamplesThatWavWritesAndNothingWhenMuted() throws Exception {
    Installed.require("ALSA", Files.exists(Path.of("/usr/share/alsa/alsa.conf")));
    Product product = new Product(scratch);
    Path heard = scratch.resolve("heard.raw");
    Path config =
        Files.writeString(
            scratch.resolve("alsa.conf"),
            "pcm.!default { type file; slave.pcm { type null }; file \""
                + heard
                + "\"; format \"raw\" }");
    String alsa = "ALSA_CONFIG_PATH=" + config;
    try (Pty pty = new Pty(product.command("dots-and-boxes", "--new", "--mute"), alsa)) {
      pty.await("Player 1");
      pty.type("\r\u0003");
      assertThat(pty.awaitExit()).isZero();
    }
    assertThat(heard).doesNotExist();

    product.run(List.of("run", "dots-and-boxes", "--wav", "move.wav"), "edge h0,0\n");
    byte[] wav = Files.readAllBytes(scratch.resolve("move.wav"));
    try (Pty pty = new Pty(product.command("dots-and-boxes", "--new"), alsa)) {
      pty.await("Player 1");
      pty.type("\r");
      awaitBytes(heard, wav.length);
      assertThat(Files.readAllBytes(heard)).startsWith(Arrays.copyOfRange(wav, 44, wav.length));
    }
  }

  @Test
  void anotherPersonsSpeakerIsOpenedOnlyOnceItIsTrusted() throws Exception {
    Product product = new Product(scratch);
    PluginJar.compile(
            "module tape { requires cabinet.api; provides cabinet.api.media.Speaker with tape.Tape; }",
            """
            package tape;
            public class Tape implements cabinet.api.media.Speaker {
              public String id() { return "tape"; }
              public Output open() throws java.io.IOException {
                var out = new java.io.FileOutputStream("tape.raw");
                return new Output() {
                  public void write(short[] samples) throws java.io.IOException { out.write(1); }
                  public void close() {}
                };
              }
            }
            """)
        .writeTo(product.plugins().resolve("tape.jar"));
    assertThat(product.run("doctor").out()).contains("needs 'cabinet trust tape'");
    assertThat(scratch.resolve("tape.raw")).doesNotExist();

    assertThat(product.run("trust", "tape").status()).isZero();
    try (Pty pty = new Pty(product.command("tetris"))) {
      pty.await("Score");
      pty.type(" ");
      awaitBytes(scratch.resolve("tape.raw"), 1);
    }
  }
}
