package cabinet.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DealerTest {
  @Test
  void aBagDealsAllSevenInEverySevenAndAsItsPreviewSaid() {
    Dealer dealer = Dealer.bag(new Dice(3));
    Set<List<Kind>> orders = new HashSet<>();
    for (int round = 0; round < 100; round++) {
      List<Kind> promised = dealer.peek(5);
      List<Kind> dealt = Stream.generate(dealer::deal).limit(7).toList();
      assertThat(dealt).containsExactlyInAnyOrderElementsOf(Kind.ALL);
      assertThat(dealt.subList(0, 5)).isEqualTo(promised);
      orders.add(dealt);
    }
    assertThat(orders).hasSizeGreaterThan(90);
  }

  @Test
  void classicPiecesAreEquallyLikely() {
    Map<Kind, Long> counts =
        Stream.generate(Dealer.uniform(new Dice(4))::deal)
            .limit(7000)
            .collect(Collectors.groupingBy(kind -> kind, Collectors.counting()));
    assertThat(counts.values()).hasSize(7).allMatch(count -> count > 900 && count < 1100);
  }
}
