package cabinet.e2e.commands;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Info;
import cabinet.e2e.Frozen;
import cabinet.e2e.Product;
import cabinet.engine.run.Description;
import cabinet.engine.run.Playable;
import cabinet.match.profile.Profile;
import cabinet.match.profile.Settings;
import cabinet.match.profile.Storage;
import cabinet.match.profile.Warnings;
import cabinet.system.files.DiskStorage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What each release stored opens whole. */
class StoredFormatsIT {
  @TempDir Path scratch;
  private InMemory cabinet;

  @BeforeEach
  void chooseHome() {
    cabinet = new InMemory(new Product(scratch).home());
  }

  @AfterEach
  void nothingWasPutAside() throws IOException {
    try (Stream<Path> all = Files.walk(scratch)) {
      assertThat(all).noneMatch(file -> file.toString().endsWith(".aside"));
    }
  }

  /** Runs a command that must succeed with no warning, and returns its output. */
  private String run(String input, Object... words) {
    Product.Result result = cabinet.run(input, words);
    assertThat(result.err()).as("stderr of %s", List.of(words)).isEmpty();
    assertThat(result.status()).as("status of %s", List.of(words)).isZero();
    return result.out();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1", "1.1"})
  void everyRecordingComesOutAsItDid(String release) throws IOException {
    Frozen.copy(release + "/home", cabinet.home());
    List<Path> recordings;
    try (Stream<Path> all = Files.list(Frozen.path(release + "/recordings"))) {
      recordings = all.toList();
    }
    assertThat(recordings).hasSizeGreaterThanOrEqualTo(7);
    for (Path recording : recordings) {
      assertThat(recording).content().contains("\n@checksum ");
      run("", "run", recording);
    }
  }

  @Test
  void aHomeFolderOfTheFirstReleaseOpensWhole() throws IOException {
    Product product = new Product(scratch);
    Frozen.copy("1/home", product.home());
    Files.writeString(scratch.resolve("own.xsb"), "; Mine\n#####\n#@$.#\n#####\n");

    assertThat(run("", "run", "tetris", "--resume")).contains("\"seed\":7,\"time\":1200");
    assertThat(run("", "scores", "--json"))
        .contains("\"measure\":\"pushes\",\"value\":1,\"hints\":false");
    assertThat(run("", "snake", "--help")).containsPattern("up +I ");
    // Its collection is named from the working folder, which only a process of its own can have.
    Product.Result sokoban = product.run("sokoban");
    assertThat(sokoban.err()).isEmpty();
    assertThat(sokoban.out()).contains("#@$.#");
  }

  @Test
  void aHomeFolderOfRelease11OpensWhole() throws IOException {
    Frozen.copy("1.1/home", cabinet.home());
    assertThat(run("", "list", "--json"))
        .containsPattern("\"id\":\"parlour\"[^}]*\"trusted\":true");
    assertThat(run("", "run", "parlour", "--resume")).contains("\"carries\":1");
    assertThat(run("", "run", "pixel-art", "--resume")).contains("pattern");
    assertThat(run("", "scores", "--json")).contains("\"value\":68");

    Storage storage = new DiskStorage(cabinet.home());
    Warnings none = message -> assertThat(message).isEmpty();
    Profile profile = new Profile("", storage, new Settings(storage, none), null, none);
    assertThat(profile.memory(installed("parlour")).read().values()).containsEntry("carried", "1");
    assertThat(profile.savedGames(installed("snake")).lastMode()).isEqualTo("Modern");
    assertThat(profile.streak(installed("tetris")).length(LocalDate.of(2026, 12, 26))).isEqualTo(1);
  }

  /** Returns an activity that only has an id, which is all that a profile asks of it. */
  private static Playable installed(String id) {
    return new Playable(null, new Description(Info.titled(id), false, ""), false, null);
  }

  @Test
  void marksOfRelease11AreKeptWhenOneStudentIsMarkedAgain() throws IOException {
    Frozen.copy("1.1/marks/.marking", scratch.resolve("marks/.marking"));
    for (String student : List.of("sample-a", "sample-b")) {
      Path folder = Files.createDirectories(scratch.resolve("class/" + student));
      Files.copy(
          Product.checkout().resolve("examples/whack/Whack.java"), folder.resolve("Whack.java"));
    }
    String tests = Frozen.path("1.1/marks/tests").toString();
    Product.Result result =
        new Product(scratch).run("mark", "class", tests, "-o", "marks", "--only", "sample-a");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(scratch.resolve("marks/marks.csv")).content().contains("sample-b,,,marked,1,2");
    assertThat(scratch.resolve("marks/gradebook.csv")).content().contains("sample-b,2,A,1");
  }
}
