package cabinet.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.engine.Notebook;
import cabinet.engine.script.Script;
import cabinet.engine.session.DirectWorker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      value = {
        "ticks fire up to and including the new time|tick 10;wait 9;wait 11|t10t20",
        "setting the interval restarts the phase|tick 10;wait 15;tick 10;wait 10|t10t25",
        "a tick comes before a timer of the same moment|timer 10;tick 10;wait 10|t10T10",
        "a timer replaces its namesake and fires once|timer 10;timer 20;wait 99|T20",
        "held actions last until they are released|tick 5;+lift;wait 5;-lift;wait 5|L5t10",
        "nothing happens after the end|tick 5;end;write a;wait 50|.",
        "undo works from the end|write a;end;undo;write b|ab",
        "undo and redo stop at the ends|undo;write a;redo;undo;undo;redo;redo|a",
        "a new move cuts off redo|write a;write b;undo;write c;redo|ac",
        "an action that changes nothing does not|write a;write b;undo;idle;redo|ab",
        "a drag is one undo point|write a;write b;&write c;&write d;undo|a",
        "a drag that starts on nothing is still one|write a;idle;&write c;&write d;undo|a",
        "undo keeps a setting|write a;pen X;undo;write b|Xb",
        "a setting does not cut off redo|write a;write b;undo;pen X;redo;write c|abXc",
        "the computer answers before the next line|pass;write a|PCa",
        "undo takes back the computer's answer too|write a;pass;undo|a",
        "redo brings that back|pass;undo;redo|PC",
        "hints follow one plan|hint;hint|12",
        "a move ends the plan|hint;write a;hint|1a1",
        "auto plays to the end|auto|12."
      })
  void withAndWithoutSnapshots(String story, String lines, String text) {
    for (boolean copyable : List.of(false, true)) {
      Run run = Notebook.start(copyable);
      play(run, lines);
      assertThat(run.facts().at("text")).as(story).isEqualTo(text);
    }
  }

  @Test
  void undoAndRedoBehaveLikeTwoStacks() {
    for (int seed = 0; seed < 40; seed++) {
      Random random = new Random(seed);
      Run run = Notebook.start(seed % 2 == 0);
      List<Object> states = new ArrayList<>(List.of(""));
      int at = 0;
      for (int i = 0; i < 400; i++) {
        int choice = random.nextInt(7);
        if (choice < 3) {
          play(run, choice == 0 ? "roll;&roll" : choice == 1 ? "read f" : "pass");
          states.subList(++at, states.size()).clear();
          states.add(run.facts().at("text"));
        } else if (choice < 5) {
          run.take(Step.UNDO);
          at = Math.max(0, at - 1);
        } else {
          play(run, "idle;redo");
          at = Math.min(states.size() - 1, at + 1);
        }
        assertThat(run.facts().at("text")).as("seed %d", seed).isEqualTo(states.get(at));
      }
    }
  }

  @Test
  void snapshotsKeepUndoFromRunningALongLogAgain() {
    Notebook notebook = new Notebook(true);
    Run run = new Launch(DirectWorker.playable(notebook), Map.of(), 1).start(new Notebook.Files());
    play(run, "repeat 50000 write;repeat 300 undo");
    assertThat(notebook.actionsTaken()).isBetween(50_000, 55_000);
  }

  @Test
  void aRefusalCostsNothingUntilTheRunGoesOnAndThenLittleIfItCanBeCopied() {
    for (boolean copyable : List.of(false, true)) {
      Notebook notebook = new Notebook(copyable);
      Run run =
          new Launch(DirectWorker.playable(notebook), Map.of(), 1).start(new Notebook.Files());
      play(run, "repeat 20000 idle");
      assertThatThrownBy(() -> play(run, "spoil")).isInstanceOf(BadInput.class);
      assertThat(notebook.actionsTaken()).isEqualTo(20_001);
      assertThat(run.facts().at("text")).isEqualTo("");
      assertThat(notebook.actionsTaken()).isBetween(20_001, copyable ? 21_100 : 40_001);
    }
  }

  @Test
  void undoAndRedoTouchNoFile() {
    Notebook.Files files = new Notebook.Files();
    Run run = new Launch(DirectWorker.playable(new Notebook(false)), Map.of(), 1).start(files);
    play(run, "read a;save b;read missing;write c;undo;undo;redo");
    assertThat(run.facts().at("text")).isEqualTo("a?");
    assertThat(files.touched).containsExactly("a", "b", "missing");
  }

  @Test
  void anActionThatIsRefusedHalfWayLeavesNoTrace() {
    Run run = Notebook.start(true);
    Run untouched = Notebook.start(true);
    play(run, "roll");
    assertThatThrownBy(() -> play(run, "spoil")).isInstanceOf(BadInput.class);
    play(run, "roll");
    play(untouched, "roll;roll");
    assertThat(run.facts().values()).isEqualTo(untouched.facts().values());
    assertThat(run.launch().journal().size()).isEqualTo(2);
  }

  @Test
  void whileTheComputerIsToMoveTimeStandsStillAndPeopleWait() {
    Run run = Notebook.start(false);
    run.act(ActionOrigin.PERSON, "pass");
    run.advance(100);
    run.act(ActionOrigin.PERSON, "write a");
    assertThat(run.status().now()).isZero();
    assertThat(run.facts().at("text")).isEqualTo("P");
    assertThat(run.message()).contains("It is the computer's move.");
  }

  @Test
  void drawingMayChangeNothing() {
    Run run = Notebook.start(false);
    play(run, "write cheat");
    assertThatThrownBy(run::scene).hasMessageContaining("cannot use markUndo");
  }

  private static void play(Run run, String lines) {
    Script script = Script.on(run, 1000);
    Stream.of(lines.split(";", -1)).forEach(script::line);
  }
}
