package cabinet.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadersIT {
  @ParameterizedTest
  @EnumSource
  void damagedSamplesGiveAResultOrAMessage(Target target) throws IOException {
    Dice dice = new Dice(target.name().hashCode());
    List<byte[]> samples = target.samples();
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
      byte[] input = dice.pick(samples).clone();
      for (int changes = 1 + dice.nextInt(3); changes > 0; changes--) {
        int from = dice.nextInt(input.length);
        int to = dice.nextInt(input.length);
        if (dice.nextBoolean()) {
          input[to] = (byte) dice.nextInt(256);
        } else {
          int room = input.length - Math.max(from, to);
          System.arraycopy(input, from, input, to, Math.min(room, 1 + dice.nextInt(6)));
        }
      }
      accepted += target.accepts(input) ? 1 : 0;
    }
    // Where nothing is accepted, the samples no longer reach the reader's depths.
    assertThat(accepted).isPositive();
  }
}
