package cabinet.sokoban.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LurdTest {
  @ParameterizedTest
  @CsvSource({"lUrD, lUrD", "3r, rrr", "2(u2(dL)) r, udLdLudLdLr", "2 l (u), llu"})
  void runLengthsGroupsAndSpacesAreRead(String text, String steps) {
    assertThat(Lurd.steps(text)).isEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource({
    "lux, is not one of",
    "l3, nothing after it",
    "(l3), nothing after it",
    "0l, a count is 0",
    "2(l, has no ')'",
    "l), has no '('",
    "10000001l, 10 million",
    "10000000lr, 10 million",
    "99999999999999999999(99999(lr)), 10 million",
    "(((((((((((((((((l))))))))))))))))), limit of 16",
  })
  void anythingElseNamesTheCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Lurd.steps(text))
        .withMessageContaining(cause);
  }

  @Test
  void theLimitsThemselvesAreAllowed() {
    assertThat(Lurd.steps("5000000(lr)").length()).isEqualTo(10_000_000);
    assertThat(Lurd.steps("(".repeat(16) + "l" + ")".repeat(16))).isEqualTo("l");
  }
}
