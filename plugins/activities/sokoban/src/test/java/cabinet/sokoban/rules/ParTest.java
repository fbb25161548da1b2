package cabinet.sokoban.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Boards;
import org.junit.jupiter.api.Test;

class ParTest {
  @Test
  void theVerdictGoesByMoves() {
    Game won = Boards.walled("@ $ .").after("rrr");
    assertThat(new Par(5, 1).verdict(won)).isEqualTo("2 under par");
    assertThat(new Par(3, 3).verdict(won)).isEqualTo("On par");
    assertThat(new Par(2, 2).verdict(won)).isEqualTo("1 over par");
  }
}
