package cabinet.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.render.Input;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeyRepeaterTest {
  private static final long START = 10_000;
  private static final Control MOVE = Control.of("move", "Move", "m").repeating();
  private static final Control DROP = Control.of("drop", "Drop", "d").once();
  private static final Control LIFT = Control.of("lift", "Lift", "l").held();

  private static final Control STEER = Control.of("steer", "Steer", "up");
  private static final Control LEFT = Control.of("left", "Back", "left").held();
  private static final Control RIGHT = Control.of("right", "On", "right").held();
  private static final Control JUMP = Control.of("jump", "Jump", "space");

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

  static Stream<Arguments> keyboards() {
    return Stream.of(250, 375, 500, 600, 660)
        .flatMap(delay -> Stream.of(25, 33, 40).map(gap -> Arguments.of(delay, gap)));
  }

  @ParameterizedTest
  @MethodSource("keyboards")
  void anActionThatDoesNotRepeatComesOnceForEachHold(int delay, int gap) {
    hold(STEER, delay, gap);
    pass(300);
    hold(STEER, delay, gap);
    pass(1000);
    assertThat(sent).hasSize(2).startsWith("steer@0");
  }

  @Test
  void repeatsThatAConnectionHoldsUpAreStillRepeats() {
    hold(STEER, 500, 33);
    for (int gap : new int[] {140, 0, 0, 0, 33, 33, 300, 33, 33}) {
      pass(gap);
      press(STEER, false);
    }
    pass(1000);
    assertThat(sent).containsExactly("steer@0");
  }

  @Test
  void aRepeatingActionFollowsTheKeyboard() {
    hold(MOVE, 500, 33);
    assertThat(sent).hasSize(21);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 5, 50, 80, 120, 200, 500, 900})
  void tapsAndBatchesAllCount(int gap) {
    for (int i = 0; i < 8; i++) {
      press(STEER, false);
      pass(gap);
    }
    pass(100);
    assertThat(sent).hasSize(8);
  }

  @Test
  void anyFingersTapsCountWithinATenthOfASecondWhateverBatchesComeBetween() {
    Dice dice = new Dice(3);
    for (int pressed = 1; pressed <= 2000; pressed++) {
      press(dice.nextInt(4) == 0 ? JUMP : STEER, false);
      if (dice.nextInt(4) > 0) {
        pass(100 + dice.nextInt(700));
        assertThat(sent).hasSize(pressed);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("keyboards")
  void aHoldHasNoGapAndTeachesHowLongATapMustLast(int delay, int gap) {
    hold(RIGHT, delay, gap);
    long letGo = now - START;
    pass(2000);
    press(RIGHT, false);
    pass(2000);
    assertThat(sent)
        .containsExactly(
            "+right@0",
            "-right@" + (letGo + 120),
            "+right@" + (letGo + 2000),
            "-right@" + (letGo + 2000 + delay + 40));
  }

  @Test
  void aSecondTapCutsTheFirstShortAndAKeyThatIsTappedMovesBriefly() {
    press(RIGHT, false);
    pass(120);
    press(RIGHT, false);
    pass(1880);
    press(RIGHT, false);
    pass(1000);
    assertThat(sent).containsExactly("+right@0", "-right@280", "+right@2000", "-right@2160");
  }

  @Test
  void aKeyThatWasTappedForLongIsSmoothAgainAfterThreeHolds() {
    for (int i = 0; i < 20; i++) {
      press(RIGHT, false);
      pass(1000);
    }
    for (int i = 0; i < 4; i++) {
      sent.clear();
      hold(RIGHT, 500, 33);
      pass(1000);
    }
    assertThat(sent).hasSize(2);
  }

  @ParameterizedTest
  @MethodSource("keyboards")
  void aHeldDirectionOutlastsOneJumpAfterAnother(int delay, int gap) {
    hold(RIGHT, delay, gap);
    long first = now - START;
    press(JUMP, false);
    pass(720);
    press(JUMP, false);
    pass(3000);
    assertThat(sent).hasSize(4).startsWith("+right@0").endsWith("-right@" + (first + 720 + 750));
  }

  @Test
  void holdingAnotherKeyDoesNotKeepADirectionGoingForEver() {
    press(RIGHT, false);
    pass(100);
    hold(LIFT, 250, 40);
    assertThat(sent).containsExactly("+right@0", "+lift@100", "-right@1100");
  }

  @Test
  void theOppositeDirectionEndsAHoldAtOnce() {
    press(RIGHT, false);
    pass(100);
    press(LEFT, false);
    assertThat(sent).containsExactly("+right@0", "-right@100", "+left@100");
  }

  @Test
  void whereReleasesComeOppositesCanBothBeDown() {
    press(RIGHT, true);
    press(LEFT, true);
    pass(5000);
    assertThat(sent).containsExactly("+right@0", "+left@0");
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
    keyboard.key(new Input.KeyDown(control.keys().get(0), "", releaseFollows), control, now);
  }

  /** Holds a key in a terminal until it has repeated twenty times. */
  private void hold(Control control, int delay, int gap) {
    press(control, false);
    for (int i = 0; i < 20; i++) {
      pass(i == 0 ? delay : gap);
      press(control, false);
    }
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
