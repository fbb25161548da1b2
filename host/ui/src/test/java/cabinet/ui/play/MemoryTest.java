package cabinet.ui.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Option;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.scene.Canvas;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.Lines;
import cabinet.match.GameRequest;
import cabinet.ui.MemoryStorage;
import cabinet.ui.TestSeat;
import java.io.ByteArrayInputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an activity remembers, through every way in which a run is played again. */
class MemoryTest {
  private static final String FILE = "memory/tally.json";

  /** Counts its starts, and a win for each W. */
  private static final class Tally implements Activity {
    @Override
    public Info info() {
      return Info.titled("Tally")
          .option(Option.date("day", "The day"))
          .control(Control.of("win", "Win", "w"))
          .control(Control.of("idle", "Idle", "i"))
          .control(Control.of("end", "End", "e"));
    }

    @Override
    public Session start(Context context) {
      context.remember("starts", context.recall("starts", 0) + 1);
      return new Session() {
        @Override
        public void on(Action action) {
          if (action.is("win")) {
            context.markUndo();
            context.remember("wins", context.recall("wins", 0) + 1);
          } else if (action.is("end")) {
            context.finish(Outcome.DONE);
          }
        }

        @Override
        public void draw(Canvas canvas) {
          canvas.status(context.recall("wins", 0) + " wins on " + context.date("day"));
        }

        @Override
        public void report(Facts facts) {
          facts.put("wins", context.recall("wins", 0));
        }
      };
    }
  }

  private final MemoryStorage storage = new MemoryStorage();

  private TestSeat start(IfSaved ifSaved) {
    TestSeat seat = new TestSeat(storage);
    GameRequest request = seat.request(TestSeat.playable(new Tally()), Map.of());
    return seat.open(seat.launcher.screen(request, ifSaved));
  }

  private TestSeat start() {
    return start(IfSaved.IGNORE);
  }

  private void assertStored(String values) {
    assertThat(storage.files.get(FILE)).isEqualTo("{\"format\":1,\"values\":{" + values + "}}");
  }

  @Test
  void aLaterRunRecallsWhatAnEarlierOneRemembered() {
    start().press("w w e q");
    assertThat(start().press("w").screen()).contains("3 wins on 2027-01-15");
  }

  @Test
  void undoTakesAValueBackAndRedoCountsItOnce() {
    TestSeat seat = start().press("w").pass(1000).press("u").pass(1000);
    assertStored("\"starts\":\"1\"");
    seat.press("y").pass(1000).press("u w").pass(1000);
    assertStored("\"starts\":\"1\",\"wins\":\"1\"");
  }

  @Test
  void resumingStoresNothingAgain() {
    start().press("w q");
    start(IfSaved.RESUME).pass(1000).press("ctrl-c");
    assertStored("\"starts\":\"1\",\"wins\":\"1\"");
  }

  @Test
  void aSavedGameCatchesUpWithLaterRunsThroughItsLog() {
    start().press("w q");
    start().press("w w e q");
    TestSeat resumed = start(IfSaved.RESUME).press("w ctrl-c");
    assertStored("\"starts\":\"2\",\"wins\":\"4\"");
    assertThat(resumed.saved("tally"))
        .containsExactly("win\n:memory starts 2\n:memory wins 3\nwin\n");
  }

  @Test
  void twoRunsAtOnceLoseNoWin() {
    TestSeat one = start().pass(1000);
    TestSeat other = start().pass(1000);
    for (int i = 0; i < 3; i++) {
      one.press("w").pass(1000);
      other.press("w").pass(1000);
    }
    assertStored("\"starts\":\"2\",\"wins\":\"6\"");
  }

  @Test
  void aRecordingHoldsTheMemoryAndTheDayThatItBeganWith() {
    start().press("w w e q");
    start().press("w q");
    String saved = storage.files.get("saves/tally/" + storage.list("saves/tally").get(0));
    assertThat(saved).contains("@option day 2027-01-15\n@memory starts 1\n@memory wins 2\n");
    Lines lines = new Lines("saved", new ByteArrayInputStream(saved.getBytes(UTF_8)));
    Run run = Playback.playAll(ScriptReader.ofRecording(lines), TestSeat.playable(new Tally()));
    assertThat(run.facts().at("wins")).isEqualTo(3L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"format\":2,\"values\":{}} | newer Cabinet",
        "{\"format\":1,\"values\":{\"two words\":\"1\"}} | two words",
        "{\"format\":1,\"val | cannot be used"
      })
  void aFileThatCannotBeUsedIsKeptAside(String content, String cause) {
    storage.files.put(FILE, content);
    TestSeat seat = start().press("w q");
    assertThat(seat.warnings).singleElement().asString().contains(cause, FILE + ".aside");
    assertThat(storage.files).containsEntry(FILE + ".aside", content);
    assertStored("\"starts\":\"1\",\"wins\":\"1\"");
  }
}
