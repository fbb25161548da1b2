package cabinet.e2e.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import cabinet.e2e.Product.Result;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills, crowds and unwritable folders. {@code -Dcabinet.kills=200} is the long version. */
class StorageIT {
  private static final int KILLS = Integer.getInteger("cabinet.kills", 4);

  /** Up and down move the keeper, and can never win it, whichever of them a kill cuts off. */
  private static final String LEVEL = "######\n# ####\n#@ $.#\n######\n";

  @TempDir Path scratch;
  private Product product;

  @BeforeEach
  void install() throws IOException {
    product = new Product(scratch);
    Files.writeString(scratch.resolve("own.xsb"), LEVEL);
  }

  @Test
  void aKillAtAnyMomentLosesNothingEarlier() throws Exception {
    product.run(List.of("sokoban", "--levels=own.xsb"), "moves rR\n");
    product.run(List.of("sokoban", "--levels=own.xsb"), "up\ndown\n");
    String records = product.run("scores").out();
    Random random = new Random(5);
    long kept = 2;
    for (int kill = 0; kill < KILLS; kill++) {
      try (Pty pty = new Pty(product.command("sokoban", "--resume"))) {
        if (kill % 2 == 1) {
          pty.await("Moves");
        }
        for (int steps = random.nextInt(25); steps > 0; steps--) {
          pty.type(steps % 2 == 0 ? "\033[A\033[B" : "");
          Thread.sleep(random.nextInt(60));
        }
        ProcessHandle.of(pty.pid()).ifPresent(ProcessHandle::destroyForcibly);
        pty.awaitExit();
      }
      long moves = savedMoves();
      assertThat(moves).isGreaterThanOrEqualTo(kept);
      kept = moves;
    }
    assertThat(product.run("scores").out()).isEqualTo(records).contains("Moves 2");
  }

  /** Moves come all the time, so a save that waited for a pause in them would fail this. */
  @Test
  void aKillLosesAtMostTheLastSecond() throws Exception {
    long beforeTheLastSecond;
    try (Pty pty = new Pty(product.command("sokoban", "--levels=own.xsb"))) {
      pty.await("Moves");
      long moves = moveFor(pty, 0, 1500);
      beforeTheLastSecond = moves;
      moveFor(pty, moves, 1000);
      ProcessHandle.of(pty.pid()).ifPresent(ProcessHandle::destroyForcibly);
      pty.awaitExit();
    }
    assertThat(savedMoves()).isGreaterThanOrEqualTo(beforeTheLastSecond);
  }

  /** Goes up and down for a time, and returns the number of moves that the screen has shown. */
  private static long moveFor(Pty pty, long from, long millis) throws Exception {
    long moves = from;
    for (long began = System.nanoTime(); System.nanoTime() - began < millis * 1_000_000; ) {
      pty.type(moves++ % 2 == 0 ? "\033[A" : "\033[B");
      Pattern shown = Pattern.compile("(?s)Moves.{0,100}?\\b" + moves + "\\b");
      pty.await("move " + moves, screen -> shown.matcher(screen).find());
      Thread.sleep(50);
    }
    return moves;
  }

  @Test
  void playIsSavedAsItHappensWithoutQuitting() throws Exception {
    try (Pty pty = new Pty(product.command("sokoban", "--levels=own.xsb"))) {
      pty.await("Moves");
      pty.type("\033[C");
      Path folder = product.home().resolve("saves/sokoban");
      for (int tries = 0; tries < 1200 && !holdsASave(folder); tries++) {
        Thread.sleep(50);
      }
      ProcessHandle.of(pty.pid()).ifPresent(ProcessHandle::destroyForcibly);
      pty.awaitExit();
    }
    assertThat(savedMoves()).isEqualTo(1);
  }

  @Test
  void eightCabinetsAtOnceLoseNoRecordAndNoSavedGame() throws Exception {
    List<Process> all = new ArrayList<>();
    for (int rows = 4; rows < 12; rows++) {
      all.add(
          product
              .command("snake", "--rows=" + rows)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start());
    }
    for (Process process : all) {
      try (Writer lines = process.outputWriter(UTF_8)) {
        lines.write("wait 9000\nrestart\nwait 10\n");
      }
    }
    for (Process process : all) {
      assertThat(process.waitFor()).isZero();
    }
    assertThat(product.run("scores").out().lines().filter(line -> line.contains("Score")))
        .hasSize(8);
    assertThat(product.home().resolve("saves/snake").toFile().list())
        .filteredOn(name -> name.endsWith(".replay"))
        .hasSize(8);
  }

  @Test
  void aHomeThatCannotBeWrittenWarnsOnceAndNeverBlocksPlay() throws IOException {
    Files.writeString(product.home(), "a file where the folder should be");
    Result result = product.run(List.of("snake"), "up\nrestart\nup\nwait 9000\n");
    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("Game Over!");
    assertThat(result.err()).contains("games and records cannot be saved").hasLineCount(1);
  }

  private static boolean holdsASave(Path folder) {
    String[] names = folder.toFile().list();
    return names != null && Stream.of(names).anyMatch(name -> name.endsWith(".replay"));
  }

  private long savedMoves() {
    Result result = product.run("run", "sokoban", "--resume");
    assertThat(result.err()).isEmpty();
    return Long.parseLong(result.out().strip().replaceFirst(".*\"moves\":(\\d+).*", "$1"));
  }
}
