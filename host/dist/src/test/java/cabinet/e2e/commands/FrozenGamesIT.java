package cabinet.e2e.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Frozen;
import cabinet.e2e.Product.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Games that release 1.0 stored, for every activity and rule set, must open as they did then. When
 * this fails, fix the product: the frozen files never change.
 *
 * <p>Each {@code NAME.json} holds the facts that 1.0 printed for the recording or saved game of
 * that name, and {@code scores.json} its listing of the records. The folder that the games were
 * played in was replaced by {@code /home/me/games}, so the level and picture files that they read
 * exist only inside them. 1.0 misreads the titles in {@code sokoban-bare-titles} and {@code
 * sokoban-late-titles}, and joins two boards in {@code sokoban-ruled}; a better reader must still
 * replay those games the same way.
 */
class FrozenGamesIT {
  private static final Path GAMES = Frozen.path("1/games");

  @TempDir Path scratch;
  private InMemory product;

  @BeforeEach
  void createHome() throws IOException {
    product = new InMemory(scratch.resolve("home"));
    Files.createDirectory(product.home());
  }

  @AfterEach
  void nothingWasPutAside() throws IOException {
    assertThat(files(product.home(), ".aside")).isEmpty();
  }

  static Stream<String> recordings() throws IOException {
    return names("recordings");
  }

  static Stream<String> saves() throws IOException {
    return names("saves");
  }

  @ParameterizedTest
  @MethodSource("recordings")
  void aRecordingGivesTheSameFacts(String name) throws IOException {
    Path recording = GAMES.resolve("recordings/" + name + ".replay");
    assertFacts(run("", "run", recording.toString()), "recordings/" + name);
  }

  @ParameterizedTest
  @MethodSource("saves")
  void aSavedGameResumesInPlayAndInAScript(String name) throws IOException {
    Frozen.copy("1/games/saves/" + name, product.home().resolve("saves"));
    Path save = files(product.home(), ".replay").get(0);
    String activity = save.getParent().getFileName().toString();
    List<String> seed =
        Files.readAllLines(save).stream().filter(line -> line.startsWith("@seed ")).toList();

    // A new game would have a random seed, so the same seed shows that this one was resumed.
    Path resumed = scratch.resolve("resumed.replay");
    run("/quit\n", activity, "--resume", "--renderer=plain", "--record", resumed.toString());
    assertThat(Files.readAllLines(resumed)).containsAll(seed);
    assertFacts(run("", "run", activity, "--resume"), "saves/" + name);
  }

  @Test
  void everyRecordIsListedAndReplays() throws IOException {
    Frozen.copy("1/games/records", product.home().resolve("records"));
    assertThat(run("", "scores", "--json").replace(product.home() + "/", ""))
        .isEqualTo(Files.readString(GAMES.resolve("scores.json")));
    List<Path> records = files(product.home(), ".replay");
    assertThat(records).hasSameSizeAs(files(GAMES.resolve("records"), ".replay"));
    for (Path record : records) {
      // A replay that does not end with its recorded checksum exits with status 1.
      run("play\n", "replay", record.toString(), "--renderer=plain");
    }
  }

  /** Runs a command that must succeed with no warning, and returns its output. */
  private String run(String input, String... args) {
    Result result = product.run(input, (Object[]) args);
    assertThat(result.err()).as("stderr of %s", List.of(args)).isEmpty();
    assertThat(result.status()).as("status of %s", List.of(args)).isZero();
    return result.out();
  }

  private static void assertFacts(String facts, String name) throws IOException {
    assertThat(withoutMessage(facts))
        .isEqualTo(withoutMessage(Files.readString(GAMES.resolve(name + ".json"))));
  }

  /** Messages may be reworded, which is why a recording's checksum leaves them out too. */
  private static String withoutMessage(String facts) {
    return facts.replaceFirst(",\"message\":(null|\"(\\\\.|[^\"\\\\])*\")", "");
  }

  private static Stream<String> names(String folder) throws IOException {
    return files(GAMES.resolve(folder), ".json").stream()
        .filter(file -> file.getParent().endsWith(folder))
        .map(file -> file.getFileName().toString().replace(".json", ""));
  }

  private static List<Path> files(Path folder, String suffix) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }
}
