package cabinet.snake;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Tile;
import cabinet.snake.rules.Field;
import cabinet.snake.rules.ModernSteering;
import cabinet.snake.rules.Steering;
import cabinet.testkit.Game;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ModernTest {
  private final Game game = Game.of(new Snake()).option("rules", "modern").start();

  @Test
  void onlyTicksMoveIt() {
    game.expect("rows 20").expect("cols 30").act("up").expect("snake [[10,15]]");
    game.advance(150).expect("snake [[9,15]]").expect("direction up");
  }

  @Test
  void threeTurnsQueueAndAFourthIsDropped() {
    game.act("up", "right", "down", "left");
    for (String head : List.of("[9,15]", "[9,16]", "[10,16]", "[11,16]")) {
      game.advance(150).expect("snake[0] " + head);
    }
  }

  @Test
  void aReversalOrARepeatOfTheTurnBeforeIsIgnored() {
    game.act("right", "left", "up", "down", "up", "right", "wait 300").expect("snake[0] [9,16]");
  }

  @Test
  void wrapJoinsTheEdges() {
    Game wrapped = new Player("modern", 4, 6, 1, true).game().advance(600);
    wrapped.expect("snake[0] [2,5]").expect("outcome playing");
    new Player("modern", 4, 6, 1, false).game().advance(600).expect("outcome lost");
  }

  @Test
  void itSpeedsUpAsItGrows() {
    Player player = new Player("modern", 8, 8, 1, false);
    player.growTo(21);
    Cell head = player.body().get(0);
    player.game().advance(104);
    assertThat(player.body().get(0)).isEqualTo(head);
    player.game().advance(1);
    assertThat(player.body().get(1)).isEqualTo(head);
  }

  /** It steers without a session, as facts for each of its many steps would take seconds. */
  @Test
  void aBotFillsTheUsualBoard() {
    Field field = new Field(20, 30, false, new Dice(1));
    Steering steering = new ModernSteering(field);
    while (field.outcome() == Outcome.PLAYING) {
      steering.turn(Player.round(field.head(), 20, 30));
      steering.tick();
    }
    assertThat(field.outcome()).isEqualTo(Outcome.WON);
    assertThat(field.body()).hasSize(600).doesNotHaveDuplicates();
  }

  @Test
  void everyBeadGlidesAtMostOneCellEvenOverAnEdge() {
    Player player = new Player("modern", 8, 8, 1, true);
    player.growTo(6);
    int glides = 0;
    for (int step = 0; step < 20; step++) {
      Map<String, Point> before = beads(player.game());
      player.step(player.heading());
      for (Map.Entry<String, Point> bead : beads(player.game()).entrySet()) {
        Point from = before.get(bead.getKey());
        if (from != null) {
          Point to = bead.getValue();
          assertThat(Math.hypot(to.x() - from.x(), to.y() - from.y())).isBetween(0.7, 1.001);
          glides++;
        }
      }
    }
    player.game().expect("outcome playing");
    assertThat(glides).isGreaterThan(250);
  }

  private static Map<String, Point> beads(Game game) {
    Map<String, Point> beads = new HashMap<>();
    for (Node node : game.scene().stage().nodes()) {
      if (node instanceof Tile tile && !tile.name().isEmpty()) {
        assertThat(tile.glideMillis()).isEqualTo(game.number("tickMillis"));
        beads.put(tile.name(), tile.box().centre());
      }
    }
    return beads;
  }
}
