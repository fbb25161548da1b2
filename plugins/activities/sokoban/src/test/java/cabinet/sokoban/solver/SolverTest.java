package cabinet.sokoban.solver;

import static cabinet.sokoban.Boards.walled;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Boards;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.solver.Solver.Answer;
import cabinet.sokoban.solver.Solver.Verdict;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SolverTest {
  /** Twelve boxes for a room with one door, which has to be filled from the back. */
  private static final Game STORE =
      walled(
          "...  #          ",
          "...  # $ $  $ $ ",
          "...      #   #  ",
          "...  # $$ $ $ $ ",
          "######  # $ $ $ ",
          "######@         ");

  private static Answer solve(Game game) {
    return new Solver(game).solve(() -> false);
  }

  @Test
  void itAgreesWithAnExhaustiveSearchOnWhatCanBeSolved() {
    Random random = new Random(8);
    int solved = 0;
    int rounds = Integer.getInteger("sokoban.rounds", 500);
    for (int round = 0; round < rounds; round++) {
      Game game = Boards.random(random);
      Answer answer = solve(game);
      if (answer.verdict() == Verdict.SOLVED) {
        solved++;
        assertThat(game.after(answer.steps()).isWon()).as(Boards.show(game)).isTrue();
      } else {
        assertThat(answer.verdict()).isEqualTo(Verdict.IMPOSSIBLE);
        assertThat(Boards.isSolvable(game)).as(Boards.show(game)).isFalse();
      }
    }
    assertThat(solved).isBetween(rounds / 10, rounds * 9 / 10);
  }

  @Test
  void itPacksARoomInFewPositionsAndAlwaysTheSameWay() {
    Solver solver = new Solver(STORE);
    Answer answer = solver.solve(() -> solver.positions() > 20_000);
    assertThat(STORE.after(answer.steps()).isWon()).isTrue();
    assertThat(solve(STORE)).isEqualTo(answer);
  }

  @Test
  void beingStoppedIsNotAProof() {
    Solver solver = new Solver(STORE);
    assertThat(solver.solve(() -> solver.positions() > 5))
        .isEqualTo(new Answer(Verdict.STOPPED, ""));
  }

  @Test
  void aLevelThatStartsSolvedIsPushedAwayAndBack() {
    Game game = walled("@*  ", "    ");
    assertThat(game.after(solve(game).steps()).pushes()).isEqualTo(2);
    assertThat(solve(walled("@*")).verdict()).isEqualTo(Verdict.IMPOSSIBLE);
  }

  @Test
  void aDetourIsTakenOut() {
    Game game = walled("@$.  ", "     ");
    Floor floor = new Floor(game.level());
    List<Move> overshoot = List.of(new Move(1, 3, 0), new Move(3, 2, 2));
    assertThat(new Shortener(floor, floor.boxes(game), 0).steps(overshoot, () -> false))
        .isEqualTo("R");
  }
}
