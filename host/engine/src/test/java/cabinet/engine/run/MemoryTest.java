package cabinet.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.engine.script.ScriptLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MemoryTest {
  private static final List<String> VALUES =
      List.of("", "1", " padded ", "\"quoted\"", "two\nlines", "\\", "漢", "\uD800");

  private static Memory random(Dice dice) {
    Map<String, String> values = new HashMap<>();
    for (int i = dice.nextInt(5); i > 0; i--) {
      values.put("name." + dice.nextInt(4), dice.pick(VALUES));
    }
    return Memory.of(values);
  }

  @Test
  void theLoggedChangesLeadFromAnyMemoryToAnyOther() {
    Dice dice = new Dice(1);
    for (int i = 0; i < 500; i++) {
      Memory memory = random(dice);
      Memory goal = random(dice);
      for (Step step : Step.remembering(goal.changesSince(memory))) {
        assertThat(step.toString()).doesNotContain("\n");
        memory = memory.withLine(ScriptLine.parse(1, step.toString()).step().action());
      }
      assertThat(memory.values()).isEqualTo(goal.values());
    }
  }

  @Test
  void itRefusesWhatIsPastItsLimit() {
    Memory full = Memory.of(Map.of("a", "x".repeat(Memory.LARGEST - 1)));
    assertThatThrownBy(() -> full.with(Map.of("b", "1"))).hasMessageContaining("65,536");
    assertThatThrownBy(() -> full.withLine("b 1")).isInstanceOf(BadInput.class);
    assertThat(full.with(Map.of("a", "", "b", "1")).values()).isEqualTo(Map.of("b", "1"));
  }
}
