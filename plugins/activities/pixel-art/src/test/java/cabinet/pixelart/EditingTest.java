package cabinet.pixelart;

import static cabinet.pixelart.Studio.message;
import static cabinet.pixelart.Studio.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.scene.Node;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.testkit.Game;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditingTest {
  private static final String FLAG = "rrrr/rwwr/rwrw";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          paint 1,2 b                           | rrrr/rwbr/rwrw
          fill 1,1 b                            | rrrr/rbbr/rbrw
          fill 0,0 b                            | bbbb/bwwb/bwrw
          erase 0,1                             | r.rr/rwwr/rwrw
          line 0,0 b;line 2,2 b                 | brrr/rbwr/rwbw
          rectangle 2,3 b;rectangle 0,1 b       | rbbb/rbwb/rbbb
          line 0,0 b;line 9,9 b;line 0,2 b      | bbbr/rwwr/rwrw
          line 0,0 b;&line 2,2 b;&line 2,0 b    | brrr/bwwr/bwrw
          paint 0,0 r;&paint 0,1 b;&paint 0,2 b | rbbr/rwwr/rwrw
          resize 2,5                            | rrrr./rwwr.
          new 2,2 w                             | ww/ww
          ask new;enter 2x3                     | .../...
          ask resize;enter big;enter 2          | rr/rw
          ask open;enter none;cancel            | rrrr/rwwr/rwrw
          """)
  void eachEditIsOneUndoPoint(String lines, String result) {
    Game game = Studio.flag().act(lines.split(";", -1));
    assertThat(rows(game)).isEqualTo(result);
    assertThat(rows(game.act("undo"))).isEqualTo(FLAG);
    assertThat(game.scene().prompt()).isEmpty();
    assertThat(rows(game.act("redo"))).isEqualTo(result);
  }

  @ParameterizedTest
  @CsvSource({
    "'paint 3,0 b',outside",
    "'fill -1,0 b',outside",
    "'paint 0,0 z','z'",
    "'new 2,2 z','z'"
  })
  void anEditThatIsNotAllowedSaysWhy(String line, String reason) {
    Game game = Studio.flag().act(line);
    assertThat(message(game)).contains(reason);
    assertThat(rows(game)).isEqualTo(FLAG);
  }

  @ParameterizedTest
  @CsvSource({
    "'paint 0,0',2 values",
    "'paint 0,0 bb',one visible character",
    "colour x blurple,blurple",
    "'new 0,4 r',at least one row",
    "'new 1025,4 r','1,024'",
    "save,name",
    "tool spray,pencil"
  })
  void anArgumentThatCannotBeReadIsBadInput(String line, String reason) {
    assertThatThrownBy(() -> Studio.flag().act(line))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(reason);
  }

  @Test
  void aScriptCanStartFromNothingInEitherOrder() {
    for (String lines : List.of("colour # gold;new 1,2 #", "new 1,2 #;colour # gold")) {
      Game game = Game.of(new PixelArt()).start().act(lines.split(";", -1));
      game.expect("pattern [\"##\"]").expect("palette {\"#\":\"#ffd700\"}");
    }
  }

  @Test
  void theColourQuestionAddsOrChangesACodeAndTakesItUp() {
    Game game = Studio.flag().act("ask colour", "enter sky blue").expect("palette.a #87ceeb");
    assertThat(click(game)).isEqualTo("paint {} a");
    game.act("ask colour", "enter w : #123").expect("palette.w #112233");
    game.act("undo").expect("palette.w #ffffff");
  }

  @Test
  void undoKeepsTheToolAndTheColour() {
    Game game = Studio.flag().act("paint 0,0 b", "tool fill", "pick 1,1", "undo");
    assertThat(click(game)).isEqualTo("fill {} w");
    assertThat(click(game.act("next-brush", "next-brush"))).isEqualTo("fill {} r");
    assertThat(rows(game.act("redo"))).startsWith("brrr");
  }

  @Test
  void anyEditsCanBeUndoneAndRedoneAndSavedFaithfully() {
    Dice dice = new Dice(11);
    List<String> kinds = List.of("paint", "fill", "line", "rectangle");
    for (int round = 0; round < 20; round++) {
      Game game = Studio.flag();
      for (int step = 0; step < 40; step++) {
        String cell = (1 + dice.nextInt(5)) + "," + (1 + dice.nextInt(5));
        String stroke = dice.pick(kinds) + " " + cell + " " + dice.pick(List.of("r", "w", "b"));
        game.act(
            dice.pick(
                List.of(
                    stroke,
                    stroke,
                    stroke,
                    "erase " + cell,
                    "resize " + cell,
                    "pick " + cell,
                    "tool line")));
        assertThat(game.scene().description()).startsWith(game.strings("pattern").get(0));
      }
      String edited = rows(game);
      assertThat(rows(game.act("repeat 40 undo"))).isEqualTo(FLAG);
      assertThat(rows(game.act("repeat 40 redo"))).isEqualTo(edited);
      assertThat(rows(game.act("save out", "enter flag", "enter out"))).isEqualTo(edited);
    }
  }

  @Test
  void codesCanBeShownOnTheSquares() {
    assertThat(Studio.flag().act("codes").scene().stage().nodes())
        .filteredOn(Text.class::isInstance)
        .map(node -> ((Text) node).text())
        .containsExactly(FLAG.replace("/", "").split("", 0));
  }

  private static String click(Game game) {
    List<Node> nodes = game.scene().stage().nodes();
    return ((Target) nodes.get(nodes.size() - 1)).action();
  }
}
