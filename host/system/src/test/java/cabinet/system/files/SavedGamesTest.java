package cabinet.system.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cabinet.engine.run.Playable;
import cabinet.engine.run.Request;
import cabinet.engine.run.Worker;
import cabinet.match.profile.Autosave;
import cabinet.match.profile.SavedGames;
import cabinet.system.os.TimeLimit;
import cabinet.system.worker.LocalWorker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavedGamesTest {
  @TempDir Path home;
  private final List<String> warnings = new ArrayList<>();
  private SavedGames saves;

  @BeforeEach
  void open() {
    Worker worker =
        new LocalWorker(
            Tally::new,
            request -> TimeLimit.hangAfter(request instanceof Request.Apply ? 1000 : 60_000));
    saves = Tally.profile(home, warnings).savedGames(Playable.of(worker));
  }

  @Test
  void aGameIsOfferedOnceNobodyIsPlayingIt() {
    Autosave save = begin("", "add 4");
    assertThat(saves.hasAtLeast(1, null)).isFalse();
    save.close();
    assertThat(score()).isEqualTo(4L);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc/locks")
  void listingKeepsThisProcesssLockOnItsOwnGame() throws IOException {
    Path locks = Path.of("/proc/locks");
    assumeTrue(Files.isReadable(locks), "locks are listed in /proc");
    Autosave save = begin("", "add 4");
    assertThat(saves.newest(null, null)).isEmpty();
    assertThat(Files.readString(locks))
        .contains(":" + Files.getAttribute(home.resolve(save.file()), "unix:ino") + " ");
    save.close();
  }

  @Test
  void eachLevelHasItsOwn() {
    begin("first", "add 4").close();
    assertThat(saves.hasAtLeast(1, "first")).isTrue();
    assertThat(saves.hasAtLeast(1, "second")).isFalse();
  }

  @Test
  void aSaveCutAnywhereAfterItsHeaderOpensWithItsWholeLines() throws IOException {
    Path file = save("add 1", "add 20", "add 300");
    String whole = Files.readString(file);
    int start = whole.indexOf("add 1");
    for (int length = start; length <= whole.length(); length++) {
      Files.writeString(file, whole.substring(0, length));
      long lines = whole.substring(start, length).chars().filter(c -> c == '\n').count();
      assertThat(score()).isEqualTo(List.of(0L, 1L, 21L, 321L).get((int) lines));
    }
    assertThat(warnings).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "add 1,ad#,line 7",
    "recording 1,recording 9,newer",
    "rules 1,rules 0,rules version",
    "add 1,fail error,crashed: AssertionError",
    "add 1,fail memory,ran out of memory",
    "add 1,fail hang,stopped answering"
  })
  void oneThatCannotBeUsedIsSetAsideAndAnOlderOneStillOpens(String from, String to, String why)
      throws IOException {
    Files.move(save("add 5"), home.resolve("saves/tally/0-older.replay"));
    Path file = save("add 1");
    String damaged = Files.readString(file).replace(from, to);
    Files.writeString(file, damaged);
    assertThat(score()).isEqualTo(5L);
    assertThat(warnings).singleElement().asString().contains(why, file + ".aside");
    assertThat(Path.of(file + ".aside")).hasContent(damaged);
  }

  @Test
  void finishedGamesArePrunedAndUnfinishedOnesNever() throws IOException {
    Path first = save("add 1");
    for (int i = 0; i < 250; i++) {
      Files.copy(first, first.resolveSibling("9" + i + ".replay"));
    }
    for (int i = 0; i < 25; i++) {
      saves.retire(home.relativize(save("add 1")).toString());
    }
    assertThat(first).exists();
    assertThat(saves.hasAtLeast(251, null)).isTrue();
    assertThat(home.resolve("saves/tally/past").toFile().list()).hasSize(20);
  }

  @Test
  void aFolderThatCannotBeWrittenWarnsOnce() throws IOException {
    Files.writeString(home.resolve("saves"), "in the way");
    save("add 1");
    save("add 2");
    assertThat(warnings).singleElement().asString().contains("cannot be saved");
  }

  private Autosave begin(String level, String... lines) {
    Autosave save =
        saves.begin(
            Tally.play(lines).launch(),
            level,
            new DiskFiles(home, home, DiskFiles.Overwrite.ASK, file -> {}));
    save.saveUpTo(lines.length);
    return save;
  }

  private Path save(String... lines) {
    Autosave save = begin("", lines);
    save.close();
    return home.resolve(save.file());
  }

  private Object score() {
    return saves.newest(null, null).orElseThrow().run().facts().at("score");
  }
}
