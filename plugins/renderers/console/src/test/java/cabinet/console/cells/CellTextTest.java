package cabinet.console.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellTextTest {
  @ParameterizedTest
  @CsvSource({"abc,3", "日本語,6", "é,1", "e\u0301,1", "🙂,2", "한글,4", "─█←,3"})
  void textIsMeasuredInCells(String text, int width) {
    assertThat(CellText.width(text)).isEqualTo(width);
    assertThat(CellText.printable(text, true)).isEqualTo(text);
    assertThat(CellText.printable(text, false)).hasSize(width).matches("[ -~]+");
  }

  @Test
  void everyCharacterIsPrintedAsWideAsItWasMeasured() {
    IntPredicate disagrees =
        character -> {
          String text = "a" + Character.toString(character);
          int printed = CellText.printable(text, true).codePoints().map(WCWidth::wcwidth).sum();
          return printed != CellText.width(text);
        };
    assertThat(IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(disagrees)).isEmpty();
  }

  @Test
  void noCharacterComesOutAsAControl() {
    StringBuilder all = new StringBuilder();
    IntStream.range(0, 0x3000).forEach(all::appendCodePoint);
    assertThat(CellText.printable(all + "\uD800", true))
        .doesNotContainPattern("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");
    assertThat(CellText.printable(all.toString(), false)).matches("[ -~]+");
    assertThat(CellText.printable("a\033[2Jb\tc", true)).isEqualTo("a?[2Jb c");
  }

  @Test
  void asciiKeepsTheLikeness() {
    assertThat(CellText.printable("╭─ café ←→ 8×8│", false)).isEqualTo("+- cafe <> 8x8|");
  }

  @Test
  void cuttingNeverSplitsAWideCharacter() {
    assertThat(CellText.cut("日本語", 4)).isEqualTo("日…");
    assertThat(CellText.cut("日本語", 6)).isEqualTo("日本語");
    assertThat(CellText.cut("abc", 0)).isEmpty();
  }

  @Test
  void wrappingBreaksBetweenWordsAndInsideLongOnes() {
    assertThat(CellText.wrap("one two three\n\nunbreakable", 7))
        .containsExactly("one two", "three", "", "unbreak", "able");
  }

  @Test
  void coveringHalfAWideCharacterBlanksTheOtherHalf() {
    Grid grid = new Grid(7, 1);
    grid.text(0, 0, "日本語日", 0, 0);
    grid.text(1, 0, "ab", 0, 0);
    assertThat(GridCapture.text(grid)).isEqualTo(" ab 語\n");
  }
}
