package cabinet.system.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VersionsTest {
  @ParameterizedTest
  @CsvSource({
    "1.9, 1.10",
    "0, 0.0.1",
    "1.0-beta, 1.0",
    "1.0-SNAPSHOT, 1.0.1",
    "1.0-alpha, 1.0-beta",
    "1.0-rc2, 1.0-rc10",
    "v1, 2",
    "1, v2",
    "9, 99999999999999999999999"
  })
  void theFirstIsLower(String lower, String higher) {
    assertThat(Versions.compare(lower, higher)).isNegative();
    assertThat(Versions.compare(higher, lower)).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"1, 1.0.0", "1.01, 1.1", "'', 0", "2-RC, 2-rc"})
  void spellingMakesNoDifference(String one, String other) {
    assertThat(Versions.compare(one, other)).isZero();
  }

  @Test
  void anyTextsFallIntoOneOrder() {
    Random random = new Random(1);
    List<String> versions = Stream.generate(() -> scribble(random)).limit(80).toList();
    List<String> sorted = versions.stream().sorted(Versions::compare).toList();
    for (int i = 0; i < sorted.size(); i++) {
      for (String later : sorted.subList(i, sorted.size())) {
        assertThat(Versions.compare(sorted.get(i), later)).isNotPositive();
        assertThat(Versions.compare(later, sorted.get(i))).isNotNegative();
      }
    }
  }

  private static String scribble(Random random) {
    String letters = "0019..-+ vaBé٣";
    return random
        .ints(random.nextInt(7), 0, letters.length())
        .mapToObj(i -> letters.substring(i, i + 1))
        .collect(Collectors.joining());
  }
}
