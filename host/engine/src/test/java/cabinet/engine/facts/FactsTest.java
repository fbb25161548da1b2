package cabinet.engine.facts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.scene.Point;
import cabinet.engine.text.PlainText;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FactsTest {
  private final FactSheet facts = new FactSheet();

  FactsTest() {
    facts.put("ball", new Point(0.1 + 0.2, 2e10));
    facts.put("snake", List.of(new Cell(4, 8)));
    facts.put("way", Direction.UP);
    facts.put("code", "12");
    facts.put("set", Set.of("b", "c", "a"));
    facts.put("grid", new int[][] {{1}, {}});
    facts.put("none", Double.NaN);
  }

  @Test
  void valuesBecomeJsonInAFixedOrder() {
    assertThat(Json.write(facts.values()))
        .isEqualTo(
            "{\"ball\":{\"x\":0.30000000000000004,\"y\":20000000000},\"snake\":[[4,8]],"
                + "\"way\":\"up\",\"code\":\"12\",\"set\":[\"a\",\"b\",\"c\"],"
                + "\"grid\":[[1],[]],\"none\":null}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "way up",
        "way \"up\"",
        "code 12",
        "snake [[4, 8.0]]",
        "snake[0][1] 8",
        "ball.y 2e10",
        "ball.x 0.3 within 0.001",
        "ball.x > 0.3",
        "grid[0][0] >= 1",
        "grid[0][0] <= 1",
        "grid[0][0] <2",
        "snake[0][0] 5 within 1"
      })
  void theseHold(String expectation) {
    org.assertj.core.api.Assertions.assertThatCode(() -> Expectation.check(expectation, facts))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "way down",
        "ball.x 0.3",
        "snake[0][1] < 8",
        "snake[0][1] \"8\"",
        "snake[1] null",
        "way > 1",
        "snake [[4]]",
        "ball.x 1 within 0.5"
      })
  void theseDoNot(String expectation) {
    assertThatThrownBy(() -> Expectation.check(expectation, facts))
        .isInstanceOf(ExpectationFailed.class)
        .hasMessageContainingAll("expected", "but it is");
  }

  @Test
  void anyTextSurvivesOnOneHarmlessLine() {
    Random random = new Random(2);
    for (int i = 0; i < 2000; i++) {
      StringBuilder text = new StringBuilder();
      random.ints(6, 0, i % 2 == 0 ? 160 : 0x10000).forEach(c -> text.append((char) c));
      String json = Json.write(text.toString());
      assertThat(json.codePoints().allMatch(PlainText::isPlain)).isTrue();
      assertThat(JsonReader.read(new String(json.getBytes(UTF_8), UTF_8)))
          .isEqualTo(text.toString());
    }
  }
}
