package cabinet.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TapeTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 300, 100_000})
  void itHoldsWhatAListWould(int distinct) {
    Random random = new Random(distinct);
    Tape<Integer> tape = new Tape<>();
    List<Integer> list = new ArrayList<>();
    for (int round = 0; round < 20; round++) {
      for (int i = random.nextInt(70_000); i > 0; i--) {
        list.add(random.nextInt(distinct));
        tape.add(list.get(list.size() - 1));
      }
      int length = random.nextInt(list.size() + 1);
      tape.cut(length);
      list.subList(length, list.size()).clear();
      assertThat(tape.equals(list)).isTrue();
    }
  }
}
