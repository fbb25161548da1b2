package cabinet.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.deadlocks.DeadBoxes;
import cabinet.sokoban.reader.LevelFile;
import cabinet.sokoban.reader.Lurd;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.rules.BadLevelException;
import cabinet.sokoban.rules.Game;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Corpus.Needed
class CorpusTest {
  @Test
  void everyCollectionOpensWithItsLevels() throws IOException {
    List<String> bad = new ArrayList<>();
    for (String[] source : Corpus.table("SOURCES.tsv")) {
      LevelFile file = Corpus.read(Corpus.file(source[0]));
      assertThat(file.size()).as(source[0]).isEqualTo(Integer.parseInt(source[5]));
      for (int i = 0; i < file.size(); i++) {
        assertThat(file.title(i)).as("%s %d", source[0], i + 1).isNotBlank();
        try {
          assertThat(Game.start(file.level(i)).isWon()).isFalse();
        } catch (BadLevelException e) {
          bad.add(source[0] + " " + (i + 1));
        }
      }
    }
    assertThat(bad).containsExactly("magic-sokoban7.txt 64", "sharpen.slc 133");
  }

  @ParameterizedTest
  @CsvSource({
    "ac-easy.txt, 1, Warming Up",
    "boxoban-hard-003.txt, 1, 0",
    "chrysalis01.sok, 1, The Tap",
    "first-steps-advanced.txt, 2, Level 2",
    "microban1.xsb, 1, 1",
    "microban1.xsb, 44, Duh!",
    "nabokosmos-crlf.txt, 25, NABOKOSMOS 25",
    "novoban.slc, 1, Be ban 10",
    "yasgen.sok, 1, YASGen 1",
  })
  void titlesGoToTheRightBoards(String name, int level, String title) throws IOException {
    assertThat(Corpus.read(Corpus.file(name)).title(level - 1)).isEqualTo(title);
  }

  @ParameterizedTest
  @CsvSource({"microban1, 155", "microban2, 135", "xsokoban90, 90"})
  void everySolutionWinsWithNoWarningOnTheWay(String name, int count) throws IOException {
    LevelFile file = Corpus.read(Corpus.file(name + ".xsb"));
    List<String[]> solutions = Corpus.table("solutions/" + name + ".tsv");
    assertThat(solutions).hasSize(count);
    for (String[] solution : solutions) {
      Game game = Game.start(file.level(Integer.parseInt(solution[0]) - 1));
      DeadBoxes deadBoxes = new DeadBoxes(new Floor(game.level()));
      int warnings = 0;
      for (char step : Lurd.steps(solution[3]).toCharArray()) {
        game = game.after(String.valueOf(step));
        warnings += deadBoxes.in(game).cardinality();
      }
      assertThat(game.isWon()).as("level %s", solution[0]).isTrue();
      assertThat(warnings).as("level %s", solution[0]).isZero();
      assertThat(List.of(game.moves(), game.pushes()))
          .containsExactly(Integer.valueOf(solution[1]), Integer.valueOf(solution[2]));
    }
  }
}
