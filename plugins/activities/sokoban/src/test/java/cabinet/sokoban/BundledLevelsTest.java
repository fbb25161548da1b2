package cabinet.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.abilities.Level;
import cabinet.sokoban.reader.LevelFile;
import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Game;
import cabinet.sokoban.rules.Par;
import cabinet.sokoban.solver.Solver;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BundledLevelsTest {
  private final Shelf stockrooms = Shelf.of(new Bundled(Bundled.STOCKROOMS));
  private final Shelf warehouses = Shelf.of(new Bundled(Bundled.WAREHOUSES));

  @Test
  void eachHasItsOwnTitleAndBoard() {
    List<Level> levels = new ArrayList<>(stockrooms.listing());
    levels.addAll(warehouses.listing());
    assertThat(levels).extracting(Level::title).doesNotContain("").doesNotHaveDuplicates();
    assertThat(levels).extracting(Level::key).doesNotContain("").doesNotHaveDuplicates();
  }

  @Test
  void theSolverFinishesEachStockroomAndEveryDozenTakesMorePushesThanTheLast() {
    int count = stockrooms.listing().size();
    int[] pushes = new int[count / 12];
    for (int number = 1; number <= count; number++) {
      Game start = Game.start(stockrooms.puzzle(number).level());
      Game end = start.after(new Solver(start).solve(() -> false).steps());
      assertThat(end.isWon()).as("level %d", number).isTrue();
      pushes[Math.min((number - 1) / 12, pushes.length - 1)] += end.pushes();
    }
    assertThat(pushes).isSorted();
  }

  @ParameterizedTest
  @CsvSource({"stockrooms, 62", "warehouses, 20"})
  void eachParIsProvedByItsSolution(String collection, int count) {
    Shelf shelf = Shelf.of(new Bundled(collection));
    List<String> lines = Bundled.resource(collection + ".par").lines().toList();
    assertThat(lines).hasSize(count).hasSameSizeAs(shelf.listing());
    for (int number = 1; number <= count; number++) {
      Puzzle puzzle = shelf.puzzle(number);
      String solution = lines.get(number - 1).split(" ", -1)[2];
      Game end = Game.start(puzzle.level()).after(solution);
      assertThat(end.isWon()).as(puzzle.caption()).isTrue();
      assertThat(end.steps()).isEqualTo(solution);
      assertThat(puzzle.par()).isEqualTo(new Par(end.moves(), end.pushes()));
    }
  }

  @Test
  void everyWarehouseIsWholeOnAnOrdinaryTerminal() {
    for (int number = 1; number <= warehouses.listing().size(); number++) {
      var level = warehouses.puzzle(number).level();
      assertThat(level.width()).isLessThanOrEqualTo(24);
      assertThat(level.height()).isLessThanOrEqualTo(16);
    }
  }

  @Test
  @Corpus.Needed
  void noWarehouseHasTheFloorOfAPublishedLevelHoweverItIsTurned() throws IOException {
    Set<Set<List<Integer>>> published = new HashSet<>();
    for (String[] source : Corpus.table("SOURCES.tsv")) {
      LevelFile file = Corpus.read(Corpus.file(source[0]));
      for (int i = 0; i < file.size(); i++) {
        try {
          published.add(floor(file.level(i), 0));
        } catch (BadLevelException unplayable) {
          // It has no floor to compare.
        }
      }
    }
    assertThat(published).hasSizeGreaterThan(1000);
    for (int number = 1; number <= warehouses.listing().size(); number++) {
      for (int turn = 0; turn < 8; turn++) {
        Puzzle puzzle = warehouses.puzzle(number);
        assertThat(published.contains(floor(puzzle.level(), turn))).as(puzzle.caption()).isFalse();
      }
    }
  }

  /** The squares inside, in one of the eight turns and reflections, moved to the origin. */
  private static Set<List<Integer>> floor(cabinet.sokoban.rules.Level level, int turn) {
    int[] inside = IntStream.range(0, level.squares()).filter(level::isInside).toArray();
    int[] rows = fromZero(IntStream.of(inside).map(level::row), (turn & 1) != 0);
    int[] cols = fromZero(IntStream.of(inside).map(level::col), (turn & 2) != 0);
    Set<List<Integer>> floor = new HashSet<>();
    for (int i = 0; i < inside.length; i++) {
      floor.add(turn < 4 ? List.of(rows[i], cols[i]) : List.of(cols[i], rows[i]));
    }
    return floor;
  }

  private static int[] fromZero(IntStream places, boolean reversed) {
    int[] all = places.map(place -> reversed ? -place : place).toArray();
    int least = IntStream.of(all).min().orElseThrow();
    return IntStream.of(all).map(place -> place - least).toArray();
  }
}
