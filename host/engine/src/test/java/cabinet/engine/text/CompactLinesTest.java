package cabinet.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompactLinesTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 300, 100_000})
  void itHoldsWhatAListWould(int distinct) {
    Random random = new Random(distinct);
    CompactLines lines = new CompactLines();
    List<String> list = new ArrayList<>();
    for (int round = 0; round < 12; round++) {
      for (int i = random.nextInt(70_000); i > 0; i--) {
        list.add(i % 1000 == 0 ? "" : "é漢 " + random.nextInt(distinct));
        lines.add(list.get(list.size() - 1));
      }
      int length = random.nextInt(list.size() + 1);
      lines.truncate(length);
      list.subList(length, list.size()).clear();
      assertThat(IntStream.range(0, lines.size()).mapToObj(lines::get).toList().equals(list))
          .isTrue();
    }
  }
}
