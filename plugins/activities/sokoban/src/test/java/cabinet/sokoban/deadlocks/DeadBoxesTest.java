package cabinet.sokoban.deadlocks;

import static cabinet.sokoban.Boards.walled;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Boards;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.rules.Game;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DeadBoxesTest {
  private static int dead(Game game) {
    return new DeadBoxes(new Floor(game.level())).in(game).cardinality();
  }

  @Test
  void aBoxAgainstAWallIsDeadUnlessAGoalIsAlongIt() {
    assertThat(dead(walled("  $  ", " @ . ", "     "))).isEqualTo(1);
    assertThat(dead(walled("  $ .", " @   ", "     "))).isZero();
  }

  @Test
  void boxesThatHoldEachOtherAreDeadUnlessOnGoals() {
    assertThat(dead(walled(". $$ .", " @    "))).isEqualTo(2);
    assertThat(dead(walled("  *$ .", " @    "))).isEqualTo(1);
    assertThat(dead(walled("  **  ", " @    "))).isZero();
    assertThat(dead(walled("@     ", " .$$. ", " .$$. ", "      "))).isEqualTo(4);
  }

  @Test
  void theWarningNeverFiresWhereThereIsASolution() {
    Random random = new Random(7);
    int warnings = 0;
    for (int round = 0; round < 400; round++) {
      Game game = Boards.wander(Boards.random(random), random, 30);
      if (dead(game) > 0) {
        warnings++;
        assertThat(Boards.isSolvable(game)).as(Boards.show(game)).isFalse();
      }
    }
    assertThat(warnings).isGreaterThan(40);
  }
}
