package cabinet.engine.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.engine.Notebook;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActionOrigin;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest {
  @Test
  void itIsAHeaderAndScriptLines() throws IOException {
    Run run = Notebook.start(false);
    Script script = Script.on(run, 1000);
    Stream.of("roll", "roll", "wait 5", "wait 7", "read f", "pass", "hint", "undo")
        .forEach(script::line);
    assertThat(written(run))
        .startsWith(
            """
            @cabinet-recording 1
            @activity notebook
            @rules 1
            @seed 1
            @option name ""
            @file {"name":"f","text":"f"}
            repeat 2 roll
            wait 12
            read f
            pass
            !pass
            ?write 1
            undo
            @checksum\s""");
  }

  @Test
  void anyRunReplaysToTheSameFactsWithNoDisk() throws IOException {
    List<String> lines =
        List.of(
            "roll",
            "&roll",
            "undo",
            "redo",
            "pen é",
            "tick 7",
            "wait 20",
            "timer 3",
            "+lift",
            "-lift",
            "read a\u00FF",
            "read missing",
            "save s",
            "pass",
            "hint",
            "write \u2028\u001b");
    List<String> names = List.of(" a ", "\"", "two\nlines", "true", "back\\slash", "日本");
    for (int seed = 0; seed < 60; seed++) {
      Dice dice = new Dice(seed);
      Map<String, String> options = Map.of("name", dice.pick(names));
      Run run =
          new Launch(DirectWorker.playable(new Notebook(true)), options, dice.nextLong())
              .start(new Notebook.Files());
      Script script = Script.on(run, 1000);
      for (int i = 0; i < 60; i++) {
        script.line(dice.pick(lines));
      }
      Run again = replay(written(run));
      assertThat(again.facts().at("text")).isEqualTo(run.facts().at("text"));
      assertThat(again.launch().options()).isEqualTo(options);
      assertThat(written(again)).isEqualTo(written(run));
    }
  }

  @Test
  void aChangedRecordingSaysThatItCameOutDifferently() throws IOException {
    String recording = written(Notebook.start(false)) + "write a\n";
    assertThatThrownBy(() -> replay(recording)).isInstanceOf(ExpectationFailed.class);
  }

  @ParameterizedTest
  @CsvSource({
    "recording 1,recording 2,newer format",
    "@cabinet-recording 1,hello,not a recording",
    "@rules 1,@rules 4,rules version 4",
    "@seed 1,#,lacks @activity or @seed",
    "@checksum,@file {,not JSON"
  })
  void oneThatCannotBePlayedSaysWhy(String from, String to, String why) throws IOException {
    String recording = written(Notebook.start(false)).replace(from, to);
    assertThatThrownBy(() -> replay(recording))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 200, 511})
  void aReplayThatDiffersNamesTheFirstLineThatDid(int changed) throws IOException {
    String recording = withCheckpoints(600);
    List<String> lines = recording.lines().toList();
    int line = lines.indexOf("write " + changed) + 1;
    assertThatThrownBy(() -> replay(recording.replace("write " + changed + "\n", "write other\n")))
        .hasMessageContaining("first at line " + line);
  }

  @Test
  void inALongRecordingItNamesAFewLines() throws IOException {
    String recording = withCheckpoints(3000);
    int line = recording.lines().toList().indexOf("write 2500") + 1;
    String message =
        catchThrowableOfType(
                ExpectationFailed.class, () -> replay(recording.replace("write 2500\n", "roll\n")))
            .getMessage();
    Matcher range = Pattern.compile("between line (\\d+) and line (\\d+)").matcher(message);
    assertThat(range.find()).as(message).isTrue();
    assertThat(Integer.parseInt(range.group(1))).isBetween(line - 20, line);
    assertThat(Integer.parseInt(range.group(2))).isBetween(line, line + 20);
  }

  @Test
  void withNoCheckpointsAStepThatNoLongerAppliesIsTheClue() throws IOException {
    Run run = Notebook.start(false);
    Stream.of("write a", "write b", "write c").forEach(Script.on(run, 1)::line);
    String recording = written(run).replace("write b", "end");
    assertThatThrownBy(() -> replay(recording)).hasMessageContaining("by line 8 at the latest");
  }

  @Test
  void aRefusalInABatchNamesItsOwnLine() throws IOException {
    String recording =
        written(Notebook.start(false)) + "write a\n".repeat(5000) + "spoil\nwrite b\n";
    assertThatThrownBy(() -> replay(recording)).hasMessageStartingWith("r, line 5007: spoil needs");
  }

  private static String withCheckpoints(int moves) throws IOException {
    Run run = Notebook.start(false);
    run.keepCheckpoints();
    for (int i = 1; i <= moves; i++) {
      run.act(ActionOrigin.PERSON, "write " + i);
    }
    return written(run);
  }

  private static String written(Run run) throws IOException {
    StringBuilder text = new StringBuilder();
    Recorder.write(run, text);
    return text.toString();
  }

  private static Run replay(String recording) {
    return Playback.playAll(
        ScriptReader.ofRecording(Lines.of("r", recording)),
        DirectWorker.playable(new Notebook(false)));
  }
}
