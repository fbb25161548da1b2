package cabinet.engine.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureFactsTest {
  private final Canvas canvas = new Canvas();

  PictureFactsTest() {
    canvas.stage(10, 10);
  }

  private Observed seen() {
    return new Still(new FactSheet(), canvas.scene(), "Usual");
  }

  private @Nullable Object fact(String path) {
    return FactPath.first(path).in(seen());
  }

  @Test
  void wordsComeFromTheStageThePanelAndTheBanner() {
    assertThat(fact(":title")).isEqualTo("Usual");
    assertThat(fact(":banner")).isNull();
    canvas.title("Own");
    canvas.add(Text.of("under", new Box(0, 0, 4, 1), Colour.TEXT));
    canvas.add(Text.of("over", new Box(1, 0, 1, 1), Colour.TEXT));
    canvas.figure("Score", 12);
    canvas.buttons("", List.of(Button.of("Go", "go")));
    canvas.banner("Won!", "In 3 moves", Colour.GOOD);
    assertThat(fact(":title")).isEqualTo("Own");
    assertThat(fact(":banner")).isEqualTo("Won! In 3 moves");
    assertThat(fact(":texts"))
        .isEqualTo(List.of("under", "over", "Score", "12", "Go", "Won!", "In 3 moves"));
    assertThat(fact(":texts.length")).isEqualTo(7L);
    assertThat(fact(":text(1.5, 0.5)")).isEqualTo("over");
    assertThat(fact(":text(25%,5%).length")).isEqualTo(5L);
    assertThat(fact(":text(5,5)")).isNull();
    assertThat(fact(":colour(1.5,0.5)")).isNull();
    new Expectation(":banner Won!").check(seen());
    new Expectation(":texts contains 12").check(seen());
    assertThatThrownBy(() -> new Expectation(":banner != Won!").check(seen()))
        .isInstanceOf(ExpectationFailed.class);
  }

  @Test
  void aColourIsWhatTheShapesPaintThere() {
    canvas.add(Shape.rect(0, 0, 4, 4, Colour.rgb(0xFF0000)).rounded(1));
    canvas.add(Shape.oval(2, 2, 2, 2, Colour.rgb(0x0000FF).alpha(0.5)));
    canvas.add(Shape.rect(5, 0, 4, 4, Colour.WHITE).outline(0.2));
    canvas.add(Shape.line(0, 5, 4, 5, 0.5, Colour.BLACK));
    canvas.add(Shape.regular(3, new Box(5, 5, 2, 2), Colour.rgb(0x00FF00)));
    canvas.add(Sprite.of(Shape.rect(0.5, 0, 0.5, 1, Colour.RED)).at(new Box(0, 6, 2, 1)));
    canvas.add(Bitmap.of(new Box(8, 8, 2, 2), List.of("..", ".x"), Map.of('x', Colour.WHITE)));
    canvas.add(Shape.rect(0, 8, 2, 2, Colour.BLACK).fadingTo(Colour.WHITE));
    canvas.add(Shape.rect(0, 0, 10, 10, Colour.WHITE.alpha(0)));
    Map<String, String> painted =
        Map.of(
            "1,1",
            "#ff0000",
            "3,3",
            "#7f0080",
            "5,2",
            "#ffffff",
            "2,5.2",
            "#000000",
            "6,6",
            "#00ff00",
            "1.5,6.5",
            "#f7656f",
            "100%,100%",
            "#ffffff",
            "1,9",
            "#808080");
    painted.forEach(
        (at, colour) -> assertThat(fact(":colour(" + at + ")")).as(at).isEqualTo(colour));
    for (String at : "0.1,0.1 7,2 2,5.3 5.1,5.1 0.5,6.5 8.5,9.5 -1,1 11,9".split(" ", -1)) {
      assertThat(fact(":colour(" + at + ")")).as(at).isNull();
      assertThat(fact(":hue(" + at + ")")).as(at).isNull();
    }
    assertThat(List.of("rect", "oval", "line", "polygon"))
        .map(kind -> fact(":shapes(" + kind + ")"))
        .containsExactly(5L, 1L, 1L, 1L);
    new Expectation(":colour(1,1) #FF0000").check(seen());
  }

  @Test
  void aThemeColourHasItsOwnNameThoughItIsALittleShaded() {
    for (Colour colour :
        List.of(
            Colour.RED,
            Colour.ORANGE,
            Colour.YELLOW,
            Colour.GREEN,
            Colour.CYAN,
            Colour.BLUE,
            Colour.PURPLE,
            Colour.PINK,
            Colour.BROWN)) {
      canvas.add(Shape.rect(0, 0, 1, 1, colour));
      canvas.add(Shape.rect(1, 0, 1, 1, colour.darker(0.1)));
      canvas.add(Sprite.block(colour).at(new Box(2, 0, 1, 1)));
      for (int x = 0; x < 3; x++) {
        assertThat(fact(":hue(" + x + ".5,0.5)")).isEqualTo(colour.role().orElseThrow());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ff0000,red", "800000,red", "ffa500,orange", "ffff00,yellow", "008000,green", "00ffff,cyan",
    "000080,blue", "800080,purple", "ffc0cb,pink", "ff69b4,pink", "8b4513,brown", "ffffff,white",
    "808080,grey", "c0c0c0,grey", "3a4163,grey", "000000,black", "0e101b,black"
  })
  void aWellKnownColourHasItsUsualName(String hex, String name) {
    canvas.add(Shape.rect(0, 0, 1, 1, Colour.rgb(Integer.parseInt(hex, 16))));
    assertThat(fact(":hue(0.5,0.5)")).isEqualTo(name);
  }
}
