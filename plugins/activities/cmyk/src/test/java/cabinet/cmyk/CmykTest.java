package cabinet.cmyk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.testkit.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CmykTest {
  private final Game game = Game.of(new Cmyk()).start();

  private String prompt() {
    return game.scene().prompt().orElseThrow().label();
  }

  @Test
  void aSliderChangesTheSwatch() {
    game.act("set 0 100 100 0").click("Yellow", 0, 0);
    game.expectScreen(
        """
        ▒▒▒#FF00FF▒▒▒
        RGB 255 0 255
        """,
        """
        mmmmmmmmmmmmm
        mmmmmmmmmmmmm
        """,
        Map.of('m', Colour.rgb(0xFF00FF)));
  }

  @Test
  void itAsksFourQuestionsAndSaysOnlyTheResult() {
    List<String> transcript = new ArrayList<>();
    for (String answer : List.of("80", "100", "59", "4")) {
      game.expect("message null").expect("rgb null").expect("outcome playing");
      transcript.add(prompt() + answer);
      game.act("enter " + answer);
    }
    assertThat(transcript)
        .containsExactly(
            "Cyan component: 80",
            "Magenta component: 100",
            "Yellow component: 59",
            "Black (Key) component: 4");
    game.expect("message RGB representation: 49 0 100")
        .expect("rgb [49,0,100]")
        .expect("outcome done");
    assertThat(game.scene().prompt()).isEmpty();
    assertThat(game.scene().description()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"80", "  80 ", "80%", "80 %", "80.0", "80.00%", "080", "+80"})
  void anAnswerMayBeTypedAsPeopleTypeIt(String answer) {
    game.act("enter " + answer).expect("cmyk [80,null,null,null]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "%", "101", "-1", "80.5", "8 0", "80%%", "1e1", "NaN", "4294967376"})
  void anyOtherAnswerGetsAMessageAndTheSameQuestion(String answer) {
    game.act("enter 1", "enter " + answer).expect("cmyk [1,null,null,null]");
    game.expect("message Magenta must be a whole number from 0 to 100.");
    assertThat(prompt()).isEqualTo("Magenta component: ");
  }

  @Test
  void setWorksAtAnyTimeAndIsAllOrNothing() {
    game.act("enter 5", "set 0 100 100 0").expect("rgb [255,0,0]").expect("outcome done");
    game.act("set 100 0 0 0").expect("rgb [0,255,255]");
    game.act("set 1 2 300 4").expect("cmyk [100,0,0,0]");
    game.expect("message Yellow must be a whole number from 0 to 100.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"set 1 2 3", "set 1 2 3 4 5", "set a b c d", "ink teal 4", "ink cyan x"})
  void anArgumentOfAnotherFormIsBadInput(String line) {
    assertThatThrownBy(() -> game.act(line)).isInstanceOf(BadInput.class);
    game.expect("cmyk [null,null,null,null]");
  }

  @Test
  void aSliderAnswersItsOwnQuestionAndTheSwatchFollows() {
    List<Target> sliders =
        game.scene().stage().nodes().stream()
            .filter(Target.class::isInstance)
            .map(Target.class::cast)
            .toList();
    assertThat(sliders).map(Target::label).containsExactly("Cyan", "Magenta", "Yellow", "Black");
    game.act(sliders.get(1).action().replace("{}", "100")).expect("cmyk [null,100,null,null]");
    assertThat(game.scene().stage().nodes())
        .anyMatch(node -> node instanceof Text text && text.text().equals("#FF00FF"));
    game.act("enter 0");
    assertThat(prompt()).isEqualTo("Yellow component: ");
  }
}
