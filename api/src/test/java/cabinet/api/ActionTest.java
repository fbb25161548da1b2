package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.scene.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActionTest {
  @Test
  void theArgumentIsTheRestOfTheLine() {
    Action action = Action.of("  enter\tlight  blue ");
    assertThat(action.is("enter")).isTrue();
    assertThat(action.text()).isEqualTo("light  blue");
  }

  @Test
  void partsReadAsCellsNumbersAndText() {
    List<Action> parts = Action.of("paint 2,3 7 dark red").parts(3);
    assertThat(parts.get(0).cell()).isEqualTo(new Cell(2, 3));
    assertThat(parts.get(1).number()).isEqualTo(7);
    assertThat(parts.get(2).text()).isEqualTo("dark red");
    assertThat(Action.of("aim 2.5, -3").point()).isEqualTo(new Point(2.5, -3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "3", ",3", "3,", "a,b", "1,2,3", "NaN,1", "1e999,0"})
  void aMalformedPlaceSaysWhatWasExpected(String argument) {
    Action action = Action.of("go " + argument);
    assertThatThrownBy(action::cell).hasMessageStartingWith("go needs a row and a column");
    assertThatThrownBy(action::point).hasMessageStartingWith("go needs a point");
  }
}
