package cabinet.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.abilities.Level;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.solver.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class BundledLevelsTest {
  private final Shelf shelf = Shelf.bundled();

  @Test
  void eachHasItsOwnTitleAndBoard() {
    List<Level> levels = shelf.listing();
    assertThat(levels).hasSizeGreaterThanOrEqualTo(50);
    assertThat(levels).extracting(Level::title).doesNotContain("").doesNotHaveDuplicates();
    assertThat(levels).extracting(Level::key).doesNotContain("").doesNotHaveDuplicates();
  }

  @Test
  void eachCanBeSolvedAndEveryDozenTakesMorePushesThanTheLast() {
    int count = shelf.listing().size();
    int[] pushes = new int[count / 12];
    for (int number = 1; number <= count; number++) {
      Game start = Game.start(shelf.puzzle(number).level());
      Game end = start.after(new Solver(start).solve(() -> false).steps());
      assertThat(end.isWon()).as("level %d", number).isTrue();
      pushes[Math.min((number - 1) / 12, pushes.length - 1)] += end.pushes();
    }
    assertThat(pushes).isSorted();
  }
}
