package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class InfoTest {
  @Test
  void theIdFollowsFromTheTitle() {
    assertThat(Info.titled(" Dots & Boxes II!").id()).isEqualTo("dots-boxes-ii");
  }

  @Test
  void aChangedCopyLeavesTheOriginalAlone() {
    Info plain = Info.titled("A");
    Info scored = plain.highest("score").summary("s");
    assertThat(plain.measures()).isEmpty();
    assertThat(scored.measures()).containsExactly(new Info.Measure("score", true));
  }

  @Test
  void mistakesAreNamedWhenTheyAreDeclared() {
    assertThatThrownBy(() -> Control.of("wait", "Wait")).hasMessageContaining("word of scripts");
    assertThatThrownBy(() -> Control.of("1up", "Up")).hasMessageContaining("must be a letter");
    assertThatThrownBy(() -> Control.of("go", "Go", "spacebar")).hasMessageContaining("no key");
    assertThatThrownBy(() -> Info.titled("A").id("../up")).hasMessageContaining("'../up'");
    assertThatThrownBy(() -> Option.number("n", 9, 1, 5, "")).hasMessageContaining("range");
  }

  @Test
  void directionsTurnClockwiseFromTheTop() {
    assertThat(Stream.of(Direction.values()).map(Direction::quarterTurns))
        .containsExactly(0, 1, 2, 3);
    assertThat(Direction.LEFT.opposite()).isEqualTo(Direction.RIGHT);
  }
}
