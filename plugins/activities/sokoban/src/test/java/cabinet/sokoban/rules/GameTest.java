package cabinet.sokoban.rules;

import static cabinet.sokoban.Boards.walled;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Boards;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GameTest {
  @Test
  void theKeeperPushesTheBoxInFrontOfHim() {
    Game game = walled("@ $ .").after("rr");
    assertThat(game.board()).containsExactly("#######", "#  @$.#", "#######");
    assertThat(game.steps()).isEqualTo("rR");
    assertThat(game.pushes()).isEqualTo(1);
  }

  @Test
  void aBoxCannotPushAnotherBox() {
    assertThat(walled("@$$..").after("r").moves()).isZero();
  }

  @Test
  void stepsStopAtTheFirstThatIsBlocked() {
    assertThat(walled(" @$ .").after("llr").steps()).isEqualTo("l");
  }

  @Test
  void stepsStopAtTheWinAndTheirCaseIsNotTrusted() {
    Game game = walled("@ $. ").after("Rrrl");
    assertThat(game.steps()).isEqualTo("rR");
    assertThat(game.isWon()).isTrue();
  }

  @Test
  void aLevelThatStartsSolvedNeedsAPush() {
    Game game = walled("@*  ", "    ");
    assertThat(game.after("du").isWon()).isFalse();
    assertThat(game.after("rdrrul").isWon()).isTrue();
  }

  @Test
  void whatTheKeeperCannotReachIsScenery() {
    Game game = walled("@$.#$ *..").after("r");
    assertThat(game.isWon()).isTrue();
    assertThat(game.board().get(1)).isEqualTo("# @*#$ *..#");
  }

  @Test
  void steppingOneAtATimeIsTheSameAsReplayingTheSteps() {
    Random random = new Random(1);
    for (int round = 0; round < 100; round++) {
      Game start = Boards.random(random);
      String before = Boards.show(start);
      Game game = Boards.wander(start, random, 400);
      Game replayed = start.after(game.steps());
      assertThat(replayed.board()).isEqualTo(game.board());
      assertThat(replayed.steps()).isEqualTo(game.steps()).hasSize(game.moves());
      assertThat(game.steps().replaceAll("[lurd]", "")).hasSize(game.pushes());
      assertThat(String.join("", game.board()).replaceAll("[^$]", "")).hasSize(game.loose());
      assertThat(Boards.show(start)).isEqualTo(before);
    }
  }
}
