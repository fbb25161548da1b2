package cabinet.engine.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Target;
import cabinet.engine.run.Launch;
import cabinet.engine.run.MemoryDisk;
import cabinet.engine.run.Run;
import cabinet.engine.session.DirectWorker;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptedPlayerTest {
  private final Run run =
      new Launch(DirectWorker.playable(new Pad()), Map.of(), 1).start(MemoryDisk.empty());
  private final Script script = Script.on(run, 1000);

  /** A grid to click above a grid to draw on. It writes down the actions that it is sent. */
  private static final class Pad implements Activity {
    @Override
    public Info info() {
      Info info =
          Info.titled("Pad")
              .control(Control.of("jump", "Jump", "j", "+").repeating())
              .control(Control.of("lift", "Lift", "x").held())
              .control(Control.of("ask", "Ask", "a"))
              .control(Control.of("never", "Never", "n"))
              .control(Control.of("aim", "Aim").followingPointer());
      for (String action : List.of("open", "flag", "paint")) {
        info = info.control(Control.of(action, action).taking("ROW,COL"));
      }
      return info;
    }

    @Override
    public Session start(Context context) {
      List<String> got = new ArrayList<>();
      return new Session() {
        @Override
        public void on(Action action) {
          if (action.is("never")) {
            throw new BadInput("not now");
          }
          context.markUndo();
          got.add(action.toString());
        }

        @Override
        public void draw(Canvas canvas) {
          canvas.stage(4, 4);
          canvas.add(
              Target.grid(new Box(0, 0, 4, 2), 2, 4, "A", "open {}").orRightClick("flag {}"));
          canvas.add(Target.grid(new Box(0, 3, 4, 1), 1, 4, "B", "paint {}").draggable());
          if (got.equals(List.of("ask"))) {
            canvas.prompt("Name?");
          }
        }

        @Override
        public void report(Facts facts) {
          facts.put("got", got);
        }
      };
    }
  }

  /** Plays lines, and returns the body of the recording. */
  private String recorded(String lines) throws IOException {
    Stream.of(lines.split(";", -1)).forEach(script::line);
    StringBuilder text = new StringBuilder();
    Recorder.write(run, text);
    return text.toString()
        .lines()
        .skip(1)
        .filter(line -> !line.startsWith("@") && !line.startsWith("#") && !line.isBlank())
        .collect(Collectors.joining(";"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ":key j|jump",
        ":key +|jump",
        ":key z;:key esc;:key q;:key -x;:key J|jump",
        ":key +x;wait 500;:key +x;:key -x|+lift;wait 500;-lift",
        ":key +j;wait 210;:key -j;wait 90|jump;wait 167;jump;wait 33;jump;wait 100",
        ":key +j;repeat 2 wait 90|jump;wait 167;jump;wait 13",
        ":key right;:key down;:key enter;:key f|open 1,1;flag 1,1",
        ":key j;:key u;:key y|jump;undo;redo",
        ":key a;:key B;:key o;:key enter|ask;enter Bo",
        ":click 2,1|aim 2,1;open 1,2",
        ":click 100%,0;:key left;:key space|aim 4,0;open 0,3;open 0,2",
        ":right-click 0.5,25%|aim 0.5,1;flag 1,0",
        ":click 2,2.5|aim 2,2.5",
        ":point 50%,90%|aim 2,3.6",
        ":drag 0.5,3.5 2.5,3.5|aim 0.5,3.5;paint 0,0;aim 2.5,3.5;&paint 0,1;&paint 0,2"
      })
  void theRecordingHoldsTheActionsThatTheInputSent(String lines, String actions)
      throws IOException {
    assertThat(recorded(lines)).isEqualTo(actions);
  }

  @Test
  void anActionThatIsRefusedBecomesTheMessageAsInPlay() {
    script.line(":key n");
    assertThat(run.facts().at("message")).isEqualTo("not now");
    assertThat(run.facts().at("got")).isEqualTo(List.of());
  }

  @Test
  void aRepeatingKeyCannotMakeAWaitEndless() {
    script.line(":key +j");
    assertThatThrownBy(() -> script.line("wait 999999999999")).hasMessageContaining("an hour");
  }
}
