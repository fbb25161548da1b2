package cabinet.sokoban.routes;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.sokoban.Boards;
import cabinet.sokoban.rules.Game;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RoutesTest {
  @Test
  void aWalkIsAsShortAsAnyThatPushesNothing() {
    Random random = new Random(5);
    for (int round = 0; round < 100; round++) {
      Game start = Boards.random(random);
      Floor floor = new Floor(start.level());
      boolean[] blocked = floor.blockedBy(floor.boxes(start));
      List<Game> walks = Boards.reachable(start, game -> game.pushes() == 0);
      for (int cell = 0; cell < floor.size(); cell++) {
        int square = floor.square(cell);
        Game best = walks.stream().filter(game -> game.keeper() == square).findFirst().orElse(null);
        String walk = Walk.between(floor, blocked, floor.cell(start.keeper()), cell);
        assertThat(walk == null).isEqualTo(best == null);
        if (walk != null) {
          Game walked = start.after(walk);
          assertThat(List.of(walked.keeper(), walked.moves(), walked.pushes()))
              .containsExactly(square, best.moves(), 0);
        }
      }
    }
  }

  @Test
  void aBoxGoesExactlyWhereSingleStepsCouldTakeIt() {
    Random random = new Random(6);
    for (int round = 0; round < 100; round++) {
      Game start = Boards.random(random);
      if (start.loose() < 2) {
        continue; // A win would cut the routes short.
      }
      Floor floor = new Floor(start.level());
      int[] boxes = floor.boxes(start);
      int[] others = Arrays.copyOfRange(start.boxes(), 1, boxes.length);
      List<Game> games =
          Boards.reachable(start, game -> Arrays.stream(others).allMatch(game::hasBox));
      BoxRoutes routes =
          new BoxRoutes(floor, floor.blockedBy(boxes), boxes[0], floor.cell(start.keeper()));
      for (int cell = 0; cell < floor.size(); cell++) {
        int square = floor.square(cell);
        if (!start.hasBox(square)) {
          assertThat(routes.reaches(cell))
              .as(Boards.show(start))
              .isEqualTo(games.stream().anyMatch(game -> game.hasBox(square)));
          assertThat(!routes.reaches(cell) || start.after(routes.to(cell)).hasBox(square)).isTrue();
        }
      }
    }
  }

  @Test
  void aBoxTurnsOneCornerRatherThanZigzag() {
    Game game = Boards.walled("     ", "@$   ", "     ", "   . ", "     ");
    Floor floor = new Floor(game.level());
    int[] boxes = floor.boxes(game);
    BoxRoutes routes =
        new BoxRoutes(floor, floor.blockedBy(boxes), boxes[0], floor.cell(game.keeper()));
    assertThat(routes.to(floor.goals()[0])).isEqualTo("RRurDD");
  }
}
