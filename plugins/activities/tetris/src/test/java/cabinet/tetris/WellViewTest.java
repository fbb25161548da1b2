package cabinet.tetris;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.tetris.rules.Dealer;
import cabinet.tetris.rules.ModernGame;
import cabinet.tetris.view.ModernView;
import cabinet.tetris.view.WellView;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WellViewTest {
  @Test
  void everyClearBurstsButRowsFlashOnlyThreeTimesASecond() {
    ModernGame game = new ModernGame(20, 4, Dealer.repeating("I"), 1);
    WellView view = new ModernView(game).well();
    List<Integer> flashedAt = new ArrayList<>();
    for (int now = 0; now < 1000; now += 50) {
      List<Effect> effects = view.clear(game.drop().rows(), now);
      assertThat(effects).contains(Effect.pop(new Box(1, 19, 1, 1), Colour.CYAN));
      if (effects.get(0).kind() == Effect.Kind.FLASH) {
        flashedAt.add(now);
      }
    }
    assertThat(flashedAt).containsExactly(0, 350, 700);
  }
}
