package cabinet.host.storage;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.engine.run.Run;
import cabinet.engine.run.Source;
import cabinet.engine.script.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsTest {
  @TempDir Path home;
  private final List<String> warnings = new ArrayList<>();
  private Records records;

  @BeforeEach
  void open() {
    records = new Records(Folders.of(Map.of("CABINET_HOME", "" + home), "Linux"), warnings::add);
  }

  @Test
  void eachMeasureHasItsOwnBestAndItsOwnRecording() throws IOException {
    assertThat(offer("add 5")).containsExactly("Score 5", "Moves 1");
    assertThat(offer("add 5", "add 1")).containsExactly("Score 6");
    assertThat(offer("add 3", "add 3")).isEmpty();
    assertThat(offer("add 5", "add 2")).containsExactly("Score 7");
    assertThat(SafeFiles.recordingsIn(home.resolve("records/tally"))).hasSize(2);
    for (Best best : records.of("tally")) {
      Run again = Recordings.play(best.recording(), new Playback(id -> new Tally()));
      assertThat(again.facts().at(best.measure())).isEqualTo(best.value().longValue());
    }
  }

  @Test
  void aRunWithHintsIsMarkedAndDisplacesNoOther() {
    offer("add 1");
    offer("?add 9");
    assertThat(records.of("tally").stream().map(Best::words))
        .contains("Score 1", "Score 9 (hints)");
  }

  @Test
  void aDamagedRecordIsKeptAsideAndTheRestStand() throws IOException {
    offer("add 1");
    Path damaged = Files.writeString(home.resolve("records/tally/1.replay"), "# record {\"for");
    assertThat(records.of("tally")).hasSize(2);
    assertThat(Path.of(damaged + ".aside")).exists();
    assertThat(warnings).hasSize(1);
  }

  private List<String> offer(String... lines) {
    Run run = Tally.play(lines);
    run.act(Source.PERSON, "end");
    return records.offer(Result.of(run, "", "").orElseThrow(), run).stream()
        .map(Best::words)
        .toList();
  }
}
