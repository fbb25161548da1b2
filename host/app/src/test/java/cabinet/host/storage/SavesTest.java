package cabinet.host.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
  @TempDir Path home;
  private final List<String> warnings = new ArrayList<>();
  private Saves saves;

  @BeforeEach
  void open() {
    Folders folders = Folders.of(Map.of("CABINET_HOME", home.toString()), "Linux");
    saves = new Saves(folders, "tally", warnings::add);
  }

  @Test
  void aGameIsOfferedOnceNobodyIsPlayingIt() {
    Save save = saves.begin(Tally.play("add 4").launch(), "", home);
    save.flush();
    assertThat(saves.count(null)).isZero();
    save.close();
    assertThat(score()).isEqualTo(4L);
  }

  @Test
  void eachLevelHasItsOwn() {
    saves.begin(Tally.play("add 4").launch(), "first", home).close();
    assertThat(saves.count("first")).isOne();
    assertThat(saves.count("second")).isZero();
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
  @CsvSource({"add 1,ad#,line 7", "recording 1,recording 9,newer", "rules 1,rules 0,rules version"})
  void oneThatCannotBeUsedIsReportedAndKeptAside(String from, String to, String why)
      throws IOException {
    Path file = save("add 1");
    String damaged = Files.readString(file).replace(from, to);
    Files.writeString(file, damaged);
    assertThat(saves.newest(new Tally(), null)).isEmpty();
    assertThat(warnings).singleElement().asString().contains(why, ".aside");
    assertThat(Path.of(file + ".aside")).hasContent(damaged);
  }

  @Test
  void finishedGamesArePruned() throws IOException {
    for (int i = 0; i < 25; i++) {
      saves.begin(Tally.play("add 1").launch(), "", home).retire();
    }
    assertThat(saves.count(null)).isZero();
    assertThat(SafeFiles.recordingsIn(home.resolve("saves/tally/past"))).hasSize(20);
  }

  @Test
  void aFolderThatCannotBeWrittenWarnsOnce() throws IOException {
    Files.writeString(home.resolve("saves"), "in the way");
    Save save = saves.begin(Tally.play("add 1").launch(), "", home);
    save.flush();
    save.flush();
    save.close();
    assertThat(warnings).singleElement().asString().contains("cannot be saved");
  }

  private Path save(String... lines) throws IOException {
    saves.begin(Tally.play(lines).launch(), "", home).close();
    return SafeFiles.recordingsIn(home.resolve("saves/tally")).get(0);
  }

  private Object score() {
    return saves.newest(new Tally(), null).orElseThrow().run().facts().at("score");
  }
}
