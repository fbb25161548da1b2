package cabinet.tetris;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.testkit.Game;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoalsTest {
  private static Game.Builder goal(String goal) {
    return Game.of(new Tetris()).option("rules", "modern").option("goal", goal);
  }

  /** Returns a game in which every drop clears a row. */
  private static Game narrow(String goal) {
    return goal(goal).option("cols", 4).option("pieces", "I").start();
  }

  @Test
  void aSprintIsWonAtTheFortiethLine() {
    Game game = narrow("sprint").act("repeat 39 drop", "wait 250").expect("outcome playing");
    game.act("drop").expect("outcome won").expect("lines 40").expect("time 250");
    game.expect("piece null").expect("ghost null");
    narrow("marathon").act("repeat 41 drop").expect("outcome playing");
  }

  @Test
  void aSprintCanBeLost() {
    goal("sprint").start().act("repeat 40 drop").expect("outcome lost");
  }

  @Test
  void anUltraIsDoneAtTwoMinutesWhateverTheLines() {
    Game game = narrow("ultra").act("repeat 45 drop").advance(119_999).expect("outcome playing");
    game.advance(1).expect("outcome done").expect("piece null");
    int score = game.number("score");
    game.act("drop", "wait 5000").expect("score " + score);
  }

  @Test
  void untilItsEndAGoalPlaysExactlyAsTheMarathonDoes() {
    List<String> moves =
        List.of("left", "right", "rotate", "rotate-half", "hold", "drop", "wait 333");
    for (int seed = 0; seed < 20; seed++) {
      Dice dice = new Dice(seed);
      Game marathon = goal("marathon").seed(seed).option("cols", 5).start();
      Game other = goal(seed % 2 == 0 ? "sprint" : "ultra").seed(seed).option("cols", 5).start();
      for (int step = 0; step < 80; step++) {
        String move = dice.pick(moves);
        assertThat(other.act(move).facts()).isEqualTo(marathon.act(move).facts());
      }
    }
  }

  @Test
  void theClassicRulesRefuseGoalsAndLevels() {
    assertThatThrownBy(() -> Game.of(new Tetris()).option("goal", "ultra").start())
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("--goal ultra needs --rules modern");
    assertThatThrownBy(() -> Game.of(new Tetris()).option("start-level", 2).start())
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("--start-level needs --rules modern");
  }
}
