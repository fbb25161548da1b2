package cabinet.e2e.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.PluginJar;
import cabinet.e2e.Product;
import cabinet.e2e.Product.Result;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each limit, from both sides, in a heap of 256 MB. */
class LimitsIT {
  @TempDir Path scratch;

  @Test
  void tenMillionStepsWorkAndOneMoreIsRefused() {
    assertThat(run("repeat 10000000 left\n", "tetris").status()).isZero();
    assertThat(run("repeat 10000001 left\n", "tetris").err()).contains("10 million");
    assertThat(run("wait 5000000500\n", "tetris").err()).contains("10 million ticks");
  }

  @Test
  void aScriptIsStreamedUpTo256Mebibytes() throws IOException {
    Path script = scratch.resolve("long.script");
    byte[] block = ("left\nright\n#" + "x".repeat(1011) + "\n").getBytes(UTF_8);
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(script))) {
      for (int i = 0; i < 256 * 1024; i++) {
        out.write(block);
      }
    }
    assertThat(Files.size(script)).isEqualTo(256L << 20);
    assertThat(run("", "tetris", "--script", "long.script").status()).isZero();
    Files.write(script, new byte[1], StandardOpenOption.APPEND);
    assertThat(run("", "tetris", "--script", "long.script").err()).contains("256 MiB");
  }

  @Test
  void millionsOfDifferentLinesFit() throws IOException {
    try (Writer out = Files.newBufferedWriter(scratch.resolve("long.script"))) {
      for (int i = 0; i < 2_000_000; i++) {
        out.write("set " + i % 100 + " " + i / 100 % 100 + " " + i / 10_000 % 100 + " 0\n");
      }
    }
    assertThat(run("", "cmyk", "--script", "long.script").out()).contains("\"cmyk\":[99,99,99,0]");
  }

  @Test
  void aSavedGameOfEightHoursWithThePointerResumes() throws IOException {
    PluginJar.activity(
            "Bat",
            "{ context.tickEvery(16); } int n; public void on(Action a) { n++; }"
                + " public void report(Facts f) { f.put(\"n\", n); }")
        .writeTo(new Product(scratch).plugins().resolve("bat.jar"));
    Path saves = Files.createDirectories(new Product(scratch).home().resolve("saves/bat"));
    Random random = new Random(8);
    try (Writer out = Files.newBufferedWriter(saves.resolve("1-a.replay"))) {
      out.write("@cabinet-recording 1\n@activity bat\n@rules 1\n@seed 1\n");
      for (int i = 0; i < 1_800_000; i++) {
        out.write(
            "go "
                + random.nextInt(2600) / 100.0
                + ","
                + random.nextInt(1800) / 100.0
                + "\nwait 16\n");
      }
    }
    assertThat(run("", "bat", "--resume").out()).contains("\"time\":28800000", "\"n\":1800000");
  }

  @Test
  void aFileOf16MebibytesPlaysAndReplays() throws IOException {
    String level = "#####\n#@$.#\n#####\n";
    String prose = "Some words about this collection, in sixty-four bytes or so ...\n";
    Path file = scratch.resolve("big.txt");
    Files.writeString(file, level + prose.repeat(((16 << 20) - level.length()) / prose.length()));
    assertThat(run("right\n", "sokoban", "--levels=big.txt", "--record=r.replay").status())
        .isZero();
    assertThat(run("", "r.replay").out()).contains("\"outcome\":\"won\"");
    try (RandomAccessFile larger = new RandomAccessFile(file.toFile(), "rw")) {
      larger.setLength((16 << 20) + 1);
    }
    assertThat(run("", "sokoban", "--levels=big.txt").err()).contains("big.txt", "16 MiB");
  }

  @Test
  void theLargestPatternOpensAndALargerIsRefused() throws IOException {
    Files.writeString(scratch.resolve("p_palette.txt"), "r:red\n");
    Files.writeString(scratch.resolve("p.txt"), ("r".repeat(1024) + "\n").repeat(1024));
    assertThat(run("export p.png\n", "pixel-art", "p").toString()).contains("25 million");
    Files.writeString(scratch.resolve("p.txt"), "r\n", StandardOpenOption.APPEND);
    assertThat(run("", "pixel-art", "p").err()).contains("1,024");
  }

  private Result run(String stdin, String... arguments) {
    Product product = new Product(scratch);
    ProcessBuilder command =
        product.command(Stream.concat(Stream.of("run"), Stream.of(arguments)).toList());
    command.environment().put("CABINET_JAVA_OPTS", "-Xmx256m");
    return product.run(command, stdin);
  }
}
