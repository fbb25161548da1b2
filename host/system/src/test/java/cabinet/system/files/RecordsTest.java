package cabinet.system.files;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.match.profile.Best;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.Records;
import cabinet.match.profile.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordsTest {
  @TempDir Path home;
  private final List<String> warnings = new ArrayList<>();
  private Records records;

  @BeforeEach
  void open() {
    records = Tally.profile(home, warnings).records();
  }

  @Test
  void eachMeasureHasItsOwnBestAndItsOwnRecording() throws IOException {
    assertThat(offer("add 5")).containsExactly("Score 5", "Moves 1");
    assertThat(offer("add 5", "add 1")).containsExactly("Score 6");
    assertThat(offer("add 3", "add 3")).isEmpty();
    assertThat(offer("add 5", "add 2")).containsExactly("Score 7");
    assertThat(home.resolve("records/tally").toFile().list()).hasSize(4);
    for (Best best : bests()) {
      Run again = Playback.playAll(records.open(best), Tally.playable());
      assertThat(again.facts().at(best.measure())).isEqualTo(best.value().longValue());
    }
  }

  @Test
  void aRunWithHintsIsMarkedAndDisplacesNoOther() {
    offer("add 1");
    offer("?add 9");
    assertThat(bests().stream().map(Best::words)).contains("Score 1", "Score 9 (hints)");
  }

  @Test
  void aDamagedRecordIsKeptAsideAndTheRestStand() throws IOException {
    offer("add 1");
    Path damaged = Files.writeString(home.resolve("records/tally/1.replay"), "# record {\"for");
    assertThat(bests()).hasSize(2);
    assertThat(Path.of(damaged + ".aside")).exists();
    assertThat(warnings).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"@rules 1,@rules 2", "add 9,add 8", "add 9,ad 9", "'(?s)end\n.*',''"})
  void aRecordOfOtherRulesOrWithADamagedBodyNoLongerStands(String from, String to)
      throws IOException {
    for (boolean byANewResult : List.of(false, true)) {
      offer("add 9");
      Path file = Path.of(records.locate(bests().get(0)));
      Files.writeString(file, Files.readString(file).replaceFirst(from, to));
      open();
      if (byANewResult) {
        assertThat(offer("add 2")).contains("Score 2");
      } else {
        assertThat(records.verified(Tally.playable())).isEmpty();
      }
      assertThat(Path.of(file + ".aside")).exists();
      assertThat(warnings.get(warnings.size() - 1)).contains(file + ".aside");
    }
  }

  private List<Best> bests() {
    return records.rankings("tally").stream().map(Ranking::best).toList();
  }

  /** Returns the records that a run sets. */
  private List<String> offer(String... lines) {
    Run run = Tally.play(lines);
    run.act(ActionOrigin.PERSON, "end");
    return records.offer(Result.of(run, "", "", 0).orElseThrow(), run).stream()
        .filter(place -> place.number() == 1)
        .map(place -> place.entry().words())
        .toList();
  }
}
