package cabinet.engine.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.engine.Notebook;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.Run;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
  private final Run run = Notebook.start(false);
  private final Script script = Script.on(run, 1000);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "wirte a|Did you mean 'write'?",
        "wait|wait needs a whole number from 0 up",
        "wait -1|not '-1'",
        "repeat 3|repeat needs a count and a line",
        "repeat 10000001 idle|10 million",
        "repeat 4000 repeat 4000 idle|10 million",
        "undo 2|undo needs no argument",
        "lift|write +lift",
        "+idle|not a held action",
        "@seed 4|at the top",
        "expect|needs a fact and a value",
        "expect txet a|Did you mean 'text'?",
        "expect time < soon|needs a number",
        "expect time.x 1|has no parts",
        ":clik 1,1|Did you mean ':click'?",
        ":click 1|needs a position",
        ":drag 1,1|two positions",
        ":key|the name of a key",
        ":key lefty|there is no key 'lefty'",
        ":compare 5|only under cabinet test",
        "expect :color(1,1) null|Did you mean ':colour'?",
        "expect :colour(1,1) red|use :hue",
        "expect :hue(1,1) gray|Did you mean 'grey'?",
        "expect :hue(1,1 red|closing bracket",
        "expect :text a|needs a position",
        "expect :shapes(circle) 1|unknown kind of shape"
      })
  void aBadLineSaysWhatWasExpected(String line, String message) {
    assertThatThrownBy(() -> script.line(line))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void nestingAndTicksHaveLimits() {
    script.line("repeat 1 ".repeat(16) + "tick 2");
    assertThatThrownBy(() -> script.line("repeat 1 ".repeat(17) + "idle"))
        .hasMessageContaining("16 levels");
    assertThatThrownBy(() -> script.line("wait 20000002")).hasMessageContaining("10 million ticks");
    assertThat(run.status().now()).isZero();
  }

  @Test
  void theMessageIsTheLastAnnouncementOfTheLastLineButAnExpect() {
    script.line("idle");
    script.line("# a comment");
    script.line("expect message Nothing happens.");
    script.line("expect message \"Nothing happens.\"");
    script.line("wait 1");
    assertThat(run.facts().at("message")).isNull();
  }

  @Test
  void scrambledLinesEitherWorkOrAreExplained() {
    String[] words =
        ("repeat wait expect :key :click write undo + - & ! ? @ [ ] . < 3 -1 time \" lift"
                + " :hue( :texts 1,1 ) % != in")
            .split(" ", -1);
    Random random = new Random(8);
    int refused = 0;
    for (int i = 0; i < 5000; i++) {
      StringBuilder line = new StringBuilder();
      random.ints(4, 0, words.length).forEach(n -> line.append(words[n]).append(n < 7 ? " " : ""));
      try {
        script.line(line.toString());
      } catch (BadInput | ExpectationFailed e) {
        assertThat(e.getMessage()).isNotBlank();
        refused++;
      }
    }
    assertThat(refused).isBetween(1, 4999);
  }
}
