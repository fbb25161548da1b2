package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.awt.paint.TextMark;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposerTest {
  private static Stream<int[]> sizes(int count, int least) {
    Random random = new Random(7);
    return Stream.generate(
            () -> new int[] {least + random.nextInt(2000), least + random.nextInt(1200)})
        .limit(count);
  }

  @Test
  void atAnySizeEveryWordIsWholeAndInsideTheWindow() {
    sizes(40, 160)
        .forEach(
            size -> {
              for (Frame.Builder frame : Samples.all()) {
                Shot shot = Shot.of(frame, size[0], size[1]);
                assertThat(shot.texts()).contains("Falling Blocks", "Help", "Menu");
                for (TextMark words : shot.words()) {
                  String where = words.text() + " at " + Arrays.toString(size);
                  double right = words.x() + words.face().width(words.text()) * words.size();
                  assertThat(words.text()).as(where).doesNotContain("…");
                  assertThat(words.x()).as(where).isPositive();
                  assertThat(right).as(where).isLessThan(size[0]);
                  assertThat(words.baseline()).as(where).isBetween(1, size[1] - 2);
                }
              }
            });
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,900", "2000,1", "13,7"})
  void aWindowOfNextToNothingIsStillPainted(int width, int height) {
    for (Frame.Builder frame : Samples.all()) {
      assertThat(Shot.of(frame, width, height).image().getRGB(0, 0) & 0xFFFFFF).isNotZero();
    }
  }

  @Test
  void everyButtonIsShownAndSendsItsAction() {
    sizes(12, 300)
        .forEach(
            size -> {
              Shot shot =
                  Shot.of(Samples.framed(Samples.editor()).hints(List.of()), size[0], size[1]);
              for (Card card : Samples.editor().scene().panel()) {
                if (card instanceof Card.Buttons group) {
                  for (Button button : group.buttons()) {
                    assertThat(shot.on(button.label()).action()).isEqualTo(button.action());
                  }
                }
              }
            });
  }

  @Test
  void aMenuCoversTheSceneButNotTheHints() {
    Frame.Builder frame = Samples.framed(Samples.editor());
    Shot shot = Shot.of(frame.menu(Samples.menu(Menu.Place.OVER, 3, 0)), 960, 680);
    assertThat(shot.on("Level 2").action()).isEqualTo("row 2");
    assertThat(shot.on("Pause").action()).isEqualTo("pause");
    assertThat(shot.on("Pencil")).isEqualTo(new Input.Pointer(Input.Gesture.PRESS, null, null));
    assertThat(shot.texts()).doesNotContain("Enter a name:");
  }

  @Test
  void aMenuScrollsOnlyWhenTheSelectionWouldLeaveIt() {
    Composer composer = new Composer();
    IntFunction<Shot> select =
        row -> {
          Menu menu = Samples.menu(Menu.Place.BESIDE, 5000, row);
          Frame frame = Samples.framed(new Canvas()).menu(menu).build();
          return new Shot(composer.compose(frame, 960, 680, 1, 0), 960, 680);
        };
    int before = select.apply(4000).find("Level 4000").baseline();
    assertThat(select.apply(3997).find("Level 4000").baseline()).isEqualTo(before);
    assertThat(select.apply(3).texts()).contains("Level 3").doesNotContain("Level 4000");
  }

  @Test
  void aMessageDoesNotMoveTheStage() {
    Shot quiet = Shot.of(Samples.framed(Samples.blocks()), 960, 680);
    Shot loud = Shot.of(Samples.framed(Samples.blocks()).message("word ".repeat(60)), 960, 680);
    assertThat(loud.at(480, 200).footprint()).isNotNull().isEqualTo(quiet.at(480, 200).footprint());
  }

  @Test
  void whenHintsDoNotFitTheLastTwoStay() {
    List<Hint> hints = IntStream.range(0, 40).mapToObj(i -> new Hint("K", "Do " + i, "")).toList();
    assertThat(Shot.of(Samples.framed(new Canvas()).hints(hints), 960, 680).texts())
        .contains("Do 0", "Do 38", "Do 39")
        .doesNotContain("Do 37");
  }

  @Test
  void wrappingLosesNoCharacterAndOverrunsNoLine() {
    Random random = new Random(3);
    List<String> pieces = List.of("a", "W", "é", " ", " ", "\n", "😀", "long".repeat(9));
    for (int i = 0; i < 200; i++) {
      String text =
          random.ints(20, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
      double room = 30 + random.nextInt(200);
      List<String> lines = TextStyle.BODY.wrap(text, room, 1000);
      assertThat(String.join("", lines)).isEqualToIgnoringWhitespace(text);
      assertThat(lines).allMatch(line -> TextStyle.BODY.width(line) <= room + 0.1);
    }
  }
}
