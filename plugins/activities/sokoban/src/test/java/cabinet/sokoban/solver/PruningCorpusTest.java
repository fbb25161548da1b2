package cabinet.sokoban.solver;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Corpus;
import cabinet.sokoban.reader.LevelFile;
import cabinet.sokoban.routes.Floor;
import cabinet.sokoban.routes.Motion;
import cabinet.sokoban.rules.Game;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Corpus.Needed
class PruningCorpusTest {
  @ParameterizedTest
  @ValueSource(strings = {"microban1", "microban2", "xsokoban90"})
  void noPositionOfARealSolutionIsTakenForLost(String name) throws IOException {
    LevelFile file = Corpus.read(Corpus.file(name + ".xsb"));
    for (String[] solution : Corpus.table("solutions/" + name + ".tsv")) {
      Game game = Game.start(file.level(Integer.parseInt(solution[0]) - 1));
      Floor floor = new Floor(game.level());
      Course course = new Course(floor, Motion.PUSH, floor.goals());
      for (String upToAPush : solution[3].split("(?<=[LURD])", 0)) {
        game = game.after(upToAPush);
        int moved = floor.cell(game.level().beside(game.keeper(), game.facing()));
        Node node = new Node(floor.boxes(game), floor.cell(game.keeper()), moved);
        assertThat(course.isLost(node))
            .as("level %s, step %d", solution[0], game.moves())
            .isFalse();
      }
    }
  }
}
