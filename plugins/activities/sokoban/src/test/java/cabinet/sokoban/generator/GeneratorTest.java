package cabinet.sokoban.generator;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.sokoban.Boards;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.solver.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  private static Generator.Made make(Recipe recipe, int seed) {
    return Generator.make(recipe, new Dice(seed)::nextInt);
  }

  @Test
  void everySeedGivesItsOwnSolvableLevel() {
    Set<List<String>> boards = new HashSet<>();
    for (int seed = 0; seed < 20; seed++) {
      Generator.Made made = make(seed < 16 ? Recipe.EASY : Recipe.MEDIUM, seed);
      Game start = Game.start(made.level());
      Game end = start.after(new Solver(start).solve(() -> false).steps());
      assertThat(start.loose()).isPositive();
      assertThat(end.isWon()).as(Boards.show(start)).isTrue();
      assertThat(end.pushes()).isGreaterThanOrEqualTo(made.hauls());
      boards.add(start.board());
    }
    assertThat(boards).hasSize(20);
  }

  @Test
  void harderRecipesTakeMoreHauls() {
    assertThat(make(Recipe.EASY, 1).hauls()).isBetween(3, 5);
    assertThat(make(Recipe.MEDIUM, 1).hauls()).isBetween(7, 11);
    assertThat(make(Recipe.HARD, 1).hauls()).isGreaterThan(12);
  }

  @Test
  void haulsAreTheFewestTimesThatABoxIsTakenUp() {
    // In a corridor one box can be pulled any distance, and that is still one haul.
    Room corridor = new Room(0b111111, 0b1);
    assertThat(new Scrambler(100).furthest(corridor).hauls()).isEqualTo(1);
    Room twoGoals = new Room(0b111111, 0b100001);
    assertThat(new Scrambler(100).furthest(twoGoals).hauls()).isEqualTo(2);
  }
}
