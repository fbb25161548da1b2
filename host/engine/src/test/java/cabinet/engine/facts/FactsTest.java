package cabinet.engine.facts;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Direction;
import cabinet.api.scene.Canvas;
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

  private void check(String expectation) {
    new Expectation(expectation).check(new Still(facts, new Canvas().scene(), ""));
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
        "snake[0][0] 5 within 1",
        "way != down",
        "way !=\"down\"",
        "snake != []",
        "way in [down, up]",
        "way in [\"up\"]",
        "code in [11, 12]",
        "snake[0][0] in [3, 4.0]",
        "snake contains [4,8]",
        "set contains b",
        "code contains 2",
        "way contains \"p\"",
        "set.length 3",
        "code.length 2",
        "ball.length 2",
        "grid[1].length < 1"
      })
  void theseHold(String expectation) {
    org.assertj.core.api.Assertions.assertThatCode(() -> check(expectation))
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
        "ball.x 1 within 0.5",
        "way != up",
        "snake[0][0] != 4.0",
        "way in [left, right]",
        "snake[0][0] in [\"4\"]",
        "set contains ab",
        "snake contains 4",
        "ball.y contains 2",
        "set.length 2"
      })
  void theseDoNot(String expectation) {
    assertThatThrownBy(() -> check(expectation))
        .isInstanceOf(ExpectationFailed.class)
        .hasMessageContainingAll("expected", "but it is");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "!= 3",
        "contains x",
        "in [a, b]",
        "== 3",
        "< soon",
        "is 4",
        "in progress",
        "3 within x"
      })
  void bareTextIsNeverTakenForAnOperatorWhenItIsTheFact(String text) {
    facts.put("said", text);
    org.assertj.core.api.Assertions.assertThatCode(() -> check("said " + text))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "== 4",
        "= up",
        "=> 4",
        "~= 4",
        "<> 4",
        "equals 4",
        "contians x",
        "has [1]",
        "in [1",
        "in []",
        "< x",
        "between 1 5"
      })
  void aWrongOperatorIsSeenWithoutTheFacts(String rest) {
    assertThat(new Expectation("way " + rest).doubt()).isPresent();
    assertThatThrownBy(() -> check("way " + rest)).isInstanceOf(BadInput.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Level 3",
        "in progress",
        "<..>",
        "== Game over ==",
        "# # #",
        "!= 4",
        "not yet",
        "1 2"
      })
  void ordinaryTextRaisesNoDoubt(String rest) {
    assertThat(new Expectation("way " + rest).doubt()).isEmpty();
  }

  @Test
  void aLongNumberKeepsEveryDigit() {
    facts.put("big", 9007199254740993L);
    check("big 9007199254740993");
    assertThatThrownBy(() -> check("big 9007199254740992")).isInstanceOf(ExpectationFailed.class);
    assertThat(Difference.between("big", 9007199254740993L, 9007199254740992L)).isNotNull();
  }

  @Test
  void aFailureNamesTheFirstPlaceThatDiffers() {
    facts.put("board", List.of("...", ".#.", "#.."));
    assertThatThrownBy(() -> check("board [\"...\", \".#o\", \"...\"]"))
        .hasMessageEndingWith(
            "The first difference is at board[1]: expected \".#o\", but it is \".#.\""
                + " (column 2 has \".\" in place of \"o\")")
        .extracting(e -> ((ExpectationFailed) e).illustration())
        .isEqualTo(
            """
              expected   found
              "..."      "..."
              ".#o"      ".#."   <- row 1
              "..."      "#.."   <- row 2\
            """);
    assertThatThrownBy(() -> check("snake [[4,9]]"))
        .hasMessageEndingWith("at snake[0][1]: expected 9, but it is 8");
    assertThatThrownBy(() -> check("grid [[1],[2]]"))
        .hasMessageEndingWith("at grid[1][0]: expected 2, but the list has ended");
  }

  @Test
  void anyOneChangeToABoardIsFoundWhereItWasMade() {
    Random random = new Random(5);
    for (int i = 0; i < 200; i++) {
      long[][] board = new long[1 + random.nextInt(5)][1 + random.nextInt(5)];
      FactSheet both = new FactSheet();
      both.put("before", board);
      int row = random.nextInt(board.length);
      int col = random.nextInt(board[0].length);
      board[row][col]++;
      both.put("after", board);
      assertThat(Difference.between("b", both.at("before"), both.at("after")))
          .hasToString("b[%s][%s]: expected 0, but it is 1", row, col);
    }
    assertThat(Difference.between("x", List.of(0.3, 4L), List.of(0.1 + 0.2, 4.0))).isNull();
    assertThat(Difference.between("x", 0.3, 0.3001)).isNotNull();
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
