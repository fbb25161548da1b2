package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.dots.DotsAndBoxes;
import cabinet.ui.TestSeat;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  @Test
  void anItemOfAListCanMakeARecord() {
    Map<String, String> options =
        Map.of("opponent", "easy", "rows", "1", "cols", "1", "seconds", "1");
    // The first turn is left to run out, so that the fourth side falls to the player.
    TestSeat player = new TestSeat().play(new DotsAndBoxes(), options).pass(1900);
    player.press("enter").pass(900).press("enter");
    assertThat(player.announced).contains("Player 1 wins, 1 box to 0.", "New best! Score 1");
  }
}
