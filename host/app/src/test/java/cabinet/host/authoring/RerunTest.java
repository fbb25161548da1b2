package cabinet.host.authoring;

import static cabinet.host.authoring.Code.counter;
import static cabinet.host.authoring.Code.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Dice;
import cabinet.engine.run.Launch;
import cabinet.engine.run.Run;
import cabinet.engine.script.Script;
import cabinet.host.process.Stuck;
import cabinet.host.process.Traces;
import cabinet.host.storage.UserFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RerunTest {
  @TempDir Path folder;

  private Build build(String info, String statement) throws IOException {
    String text = counter("class One", "\"One\")" + info + ".summary(\"\"", statement);
    return new Sources(write(folder.resolve("One.java"), text)).compile();
  }

  private static Run play(Build build, Map<String, String> options, List<String> lines) {
    Run run = new Launch(build.activity(), options, 7).start(new UserFiles(""));
    lines.forEach(Script.on(run, 1)::line);
    return run;
  }

  @Test
  void itComesOutAsIfTheNewCodeHadBeenPlayedFromTheStart() throws Exception {
    Build old = build("", "context.markUndo(); count++;");
    Build edited =
        build("", "context.markUndo(); count = 3 * count + context.random().nextInt(9);");
    Dice dice = new Dice(3);
    for (int round = 0; round < 50; round++) {
      List<String> lines = new ArrayList<>();
      while (lines.size() < round) {
        lines.add(dice.pick(List.of("add", "add", "undo", "redo", "wait 30")));
      }
      Run rerun = Rerun.of(play(old, Map.of(), lines).launch(), edited, 60);
      assertThat(rerun.facts().values()).isEqualTo(play(edited, Map.of(), lines).facts().values());
    }
  }

  @Test
  void chosenOptionsStayAndEditedDefaultsTakeEffect() throws Exception {
    String option = ".option(Option.number(\"%s\", %d, 1, 9, \"\"))";
    Build old =
        build(option.formatted("a", 1) + option.formatted("b", 1) + option.formatted("c", 1), "");
    Build edited = build(option.formatted("a", 2) + option.formatted("b", 2), "");
    Launch launch = play(old, Map.of("b", "5", "c", "5"), List.of()).launch();
    assertThat(Rerun.of(launch, edited, 60).launch().options())
        .isEqualTo(Map.of("a", "2", "b", "5"));
  }

  @Test
  void aCrashIsTracedToTheAuthorsLineAlone() throws Exception {
    Launch launch = play(build("", ""), Map.of(), List.of("add")).launch();
    Build edited = build("", "Integer.parseInt(\"x\");");
    assertThatThrownBy(() -> Rerun.of(launch, edited, 60))
        .extracting(failure -> Traces.trimmed(failure.getCause()))
        .isEqualTo(
            "java.lang.NumberFormatException: For input string: \"x\"\n\tat One$1.on(One.java:10)\n");
  }

  @Test
  void codeThatHangsIsGivenUp() throws Exception {
    Launch launch = play(build("", ""), Map.of(), List.of("add")).launch();
    Build edited = build("", "while (true) java.util.concurrent.locks.LockSupport.park();");
    assertThatThrownBy(() -> Rerun.of(launch, edited, 0)).hasCauseInstanceOf(Stuck.class);
  }
}
