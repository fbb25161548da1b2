package cabinet.ui.replay;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Input;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.script.ReplayCursor;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.Lines;
import cabinet.ui.Counter;
import cabinet.ui.TestSeat;
import org.junit.jupiter.api.Test;

class ReplayScreenTest {
  private static final String HEADER =
      "@cabinet-recording 1\n@activity counter\n@rules 1\n@seed 1\n";

  private final TestSeat viewer = new TestSeat();

  private TestSeat watch(String body) {
    ReplayCursor cursor =
        new ReplayCursor(
            () -> ScriptReader.ofRecording(Lines.of("r", HEADER + body)),
            TestSeat.playable(new Counter(1, 100)));
    return viewer.open(new ReplayScreen(viewer.seat, cursor, true));
  }

  @Test
  void itPlaysInRealTimeAndStepsBackByTicksAndMoves() {
    assertThat(watch("wait 250\nadd\nwait 10000\n").pass(460).screen()).contains("sum 1, ticks 4.");
    assertThat(viewer.press("left").pass(5000).screen()).contains("sum 1, ticks 3.", "paused");
    assertThat(viewer.press("left left").screen()).contains("sum 0, ticks 2.");
    assertThat(viewer.press("right").screen()).contains("sum 1, ticks 2.");
  }

  @Test
  void keysAndTheMouseJumpAnywhereEvenFromTheEnd() {
    assertThat(watch("wait 60000\n").press("end").screen()).contains("ticks 600.", "1:00 / 1:00");
    assertThat(viewer.press("5").screen()).contains("ticks 300.", "0:30 / 1:00");
    assertThat(viewer.press("pageup").screen()).contains("ticks 240.");
    String seek = viewer.frame().seekBar().orElseThrow().action();
    assertThat(viewer.send(new Input.Pointer(Input.Gesture.DRAG, null, seek + " 750")).screen())
        .contains("ticks 450.");
    assertThat(viewer.press("home").screen()).contains("ticks 0.");
  }

  @Test
  void oneThatComesOutDifferentlySaysSoAndFailsTheCommand() {
    assertThat(watch("add\n@checksum 0\n").pass(1000).frame().message())
        .contains("came out differently");
    assertThat(viewer.seat.verdict()).get().isInstanceOf(ExpectationFailed.class);
  }
}
