package cabinet.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Control;
import cabinet.api.render.Input;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyRepeaterTest {
  private static final long START = 10_000;
  private static final Control MOVE = Control.of("move", "Move", "m").repeating();
  private static final Control DROP = Control.of("drop", "Drop", "d").once();
  private static final Control LIFT = Control.of("lift", "Lift", "l").held();

  private final SentActions actions = new SentActions(() -> "@" + (this.now - START));
  private final List<String> sent = actions.lines;
  private long now = START;
  private final KeyRepeater keyboard = new KeyRepeater(actions);

  @Test
  void aHeldKeyRepeatsAfter167ThenEvery33() {
    press(MOVE, true);
    pass(240);
    keyboard.release(MOVE, "m");
    pass(500);
    assertThat(sent).containsExactly("move@0", "move@167", "move@200", "move@233");
  }

  @ParameterizedTest
  @ValueSource(ints = {30, 250, 500, 660})
  void holdingDropInAPlainTerminalDropsOnce(int delay) {
    press(DROP, false);
    pass(delay);
    for (int i = 0; i < 30; i++) {
      press(DROP, false);
      pass(33);
    }
    pass(1000);
    assertThat(sent).containsExactly("drop@0");
  }

  @Test
  void quickTapsOfDropAllCount() {
    for (int i = 0; i < 4; i++) {
      press(DROP, false);
      pass(150);
    }
    assertThat(sent).hasSize(4);
  }

  @Test
  void withNoReleasesAPressHoldsBrieflyAndRepeatsExtendIt() {
    press(LIFT, false);
    pass(100);
    press(LIFT, false);
    pass(1000);
    assertThat(sent).containsExactly("+lift@0", "-lift@260");
  }

  @Test
  void lettingGoOfEverythingReleasesHoldsAndStopsRepeats() {
    press(LIFT, true);
    press(MOVE, true);
    keyboard.releaseAll();
    pass(1000);
    assertThat(sent).containsExactly("+lift@0", "move@0", "-lift@0");
  }

  private void press(Control control, boolean releaseFollows) {
    keyboard.press(control, new Input.KeyDown(control.keys().get(0), "", releaseFollows), now);
  }

  private void pass(int millis) {
    long until = now + millis;
    while (keyboard.nextWake() <= until) {
      now = keyboard.nextWake();
      keyboard.wake(now);
    }
    now = until;
  }
}
