package cabinet.awt.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class TypefaceTest {
  @Test
  void theLetteringHasTheAccentedLettersTheSuitsAndTheArrows() {
    String wanted = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýÿßÀÉÑÖØąćęłńśźżčěřšůžőűğışțệơ♠♥♦♣←↑→↓↖↗↘↙▲▼◀▶";
    assertThat(wanted.chars().filter(letter -> !Letters.has((char) letter))).isEmpty();
    assertThat(Letters.of('é').path().greatestY())
        .isGreaterThan(Letters.of('e').path().greatestY() + 3);
  }

  @Test
  void anAccentDoesNotChangeTheFontHoweverItIsEncoded() {
    double bare = Typeface.LIGHT.width("Cafe au lait");
    assertThat(Typeface.LIGHT.width("Café au lait")).isEqualTo(bare);
    assertThat(Typeface.LIGHT.width("Cafe\u0301 au lait")).isEqualTo(bare);
  }

  @Test
  void anotherScriptLeavesTheRestOfTheLineInTheLettering() {
    Typeface face = Typeface.BOLD;
    assertThat(face.width("Level Ж won"))
        .isCloseTo(face.width("Level ") + face.width("Ж") + face.width(" won"), within(1e-9));
  }
}
