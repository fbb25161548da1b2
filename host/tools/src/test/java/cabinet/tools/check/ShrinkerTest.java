package cabinet.tools.check;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
  @Test
  void anyScriptShrinksToTheFewLinesThatMakeItFail() {
    Dice dice = new Dice(5);
    for (int round = 0; round < 100; round++) {
      List<String> lines = new ArrayList<>();
      IntStream.range(0, 5 + dice.nextInt(300)).forEach(i -> lines.add("move " + i));
      List<String> needed = dice.shuffled(lines).subList(0, 1 + dice.nextInt(4));

      List<String> shrunk =
          new Shrinker(
                  lines, some -> Optional.of(some).filter(all -> all.containsAll(needed)), 60_000)
              .shrink();

      assertThat(shrunk).containsExactlyInAnyOrderElementsOf(needed);
    }
  }
}
