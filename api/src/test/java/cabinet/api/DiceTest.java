package cabinet.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void theBitsAreSplitMix64() {
    Dice dice = new Dice(1234567);
    SplittableRandom reference = new SplittableRandom(1234567);
    for (int i = 0; i < 100; i++) {
      assertThat(dice.nextLong()).isEqualTo(reference.nextLong());
    }
  }

  /** Every recording depends on these draws, so they may never change. */
  @Test
  void boundedDrawsAndShufflesAreFrozen() {
    Dice dice = new Dice(0);
    assertThat(List.of(dice.nextInt(1000), dice.nextInt(7), dice.nextInt(2)))
        .containsExactly(767, 4, 1);
    assertThat(dice.shuffled(List.of(1, 2, 3, 4, 5))).containsExactly(4, 5, 1, 2, 3);
  }

  @Test
  void everyOrderOfThreeIsAboutAsLikely() {
    Dice dice = new Dice(5);
    Map<List<Integer>, Integer> seen = new HashMap<>();
    for (int i = 0; i < 6000; i++) {
      seen.merge(dice.shuffled(List.of(1, 2, 3)), 1, Integer::sum);
    }
    assertThat(seen.values()).hasSize(6).allMatch(count -> count > 880 && count < 1120);
  }
}
