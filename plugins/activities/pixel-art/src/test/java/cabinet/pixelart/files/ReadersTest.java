package cabinet.pixelart.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadersTest {
  private static final String CODES = "#:red\n::Light Sea GREEN\nA:#F80\na:none\n";
  private static final String GIMP =
      "GIMP Palette\nName: Dusk\nColumns: 2\n# note\n  1 2   3\tInk 7\n255 0 16\n";
  private static final String HEX = "010203\n#FF0010\n0000ff7f\n0000ff80\n";

  private static Picture read(String pattern, String palette) {
    return PatternFile.read("x.txt", pattern, "p.txt", PaletteFile.read("p.txt", palette));
  }

  private static List<String> colours(String palette) {
    return PaletteFile.read("p.txt", palette).entries().stream()
        .map(entry -> entry.text() + entry.ink().hex())
        .toList();
  }

  @Test
  void palettesAreToldApartByContent() {
    assertThat(colours(CODES)).containsExactly("##ff0000", ":#20b2aa", "A#ff8800", "anull");
    assertThat(colours(GIMP)).containsExactly("a#010203", "b#ff0010");
    assertThat(colours(HEX)).containsExactly("a#010203", "b#ff0010", "cnull", "d#0000ff");
    assertThat(colours("GIMP Palette\nChannels: RGBA\n1 2 3 0 Clear\n1 2 3 255"))
        .containsExactly("anull", "b#010203");
  }

  @Test
  void spacesBlankLinesAndARepeatedColourChangeNothing() {
    assertThat(colours("\n r : red \t\n\nr:#f00\n: : blue"))
        .containsExactly("r#ff0000", ":#0000ff");
    assertThat(read("\n  \n #A  \n\n:\u00A0a\n \n", CODES).pattern())
        .containsExactly(" #A", "   ", ": a");
  }

  @Test
  void generatedCodesAreLettersAndDigitsAndThenLettersFromC0() {
    List<String> colours = colours("000000\n".repeat(Palette.LIMIT));
    assertThat(Stream.of(25, 26, 52, 61, 62, 84, 85).map(index -> colours.get(index).charAt(0)))
        .containsExactly('z', 'A', '0', '9', 'À', 'Ö', 'Ø');
    assertThat(colours.get(Palette.LIMIT - 1)).startsWith("\u1892");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          /r/rxr | r:red                  | x.txt, line 3, column 2: the code 'x' is not in p.txt (it has r)
          R      | r:red                  | the code 'R' is not in p.txt
          r\tr   | r:red                  | x.txt, line 1, column 2: a tab
          /      | r:red                  | x.txt is empty
          r      | r:red//g:gren          | p.txt, line 3: unknown colour 'gren'
          r      | r:#12345               | unknown colour '#12345'
          r      | r:red/r:blue           | p.txt, line 2: the code 'r' has two colours, 'red' and 'blue'
          r      | # notes                | p.txt, line 1: '# notes' should be one character, a colon
          r      | rr:red                 | 'rr:red' should be one character
          a      | GIMP Palette/1 2 256   | p.txt, line 2: '1 2 256' should start with 3 numbers
          a      | 010203/01020g          | p.txt, line 2: '01020g' should be RRGGBB
          """)
  void aFaultNamesTheFileTheLineAndTheCulprit(String pattern, String palette, String message) {
    assertThatThrownBy(() -> read(pattern.replace('/', '\n'), palette.replace('/', '\n')))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void eachLimitIsReachedAndThenRefusedByName() {
    String row = "a".repeat(Grid.LIMIT) + "  \n";
    assertThat(read("\n" + row.repeat(Grid.LIMIT) + "\n", CODES).pattern()).hasSize(Grid.LIMIT);
    assertThatThrownBy(() -> read("a" + row, CODES)).hasMessageContaining("1,024");
    assertThatThrownBy(() -> read("a" + "\n".repeat(Grid.LIMIT) + "a", CODES))
        .hasMessageContaining("1,024");
    assertThatThrownBy(() -> colours("000000\n".repeat(Palette.LIMIT + 1)))
        .hasMessageContainingAll("line 4097", "4,096");
  }

  @Test
  void damagedFilesGiveAMessageOrAPictureThatSavesFaithfully() {
    Dice dice = new Dice(8);
    int read = 0;
    for (int round = 0; round < 4000; round++) {
      try {
        Picture picture =
            read(damaged("aa a\n a\n", dice), damaged(dice.pick(List.of(CODES, GIMP, HEX)), dice));
        Picture again = read(PatternFile.write(picture), PaletteFile.write(picture.palette()));
        assertThat(again).isEqualTo(picture);
        read++;
      } catch (BadInput e) {
        assertThat(e).hasMessageMatching("(?s)[xp]\\.txt(, line \\d+| is empty).*");
      }
    }
    assertThat(read).isBetween(400, 3600);
  }

  private static String damaged(String text, Dice dice) {
    List<String> scraps =
        List.of(
            "", " ", "\n", "\t", ":", "#", "a", "9", "é", "🌲", "\0", "\u2003", "\u200B", "\uE000");
    StringBuilder damaged = new StringBuilder(text);
    for (int left = dice.nextInt(3); left > 0; left--) {
      int at = dice.nextInt(damaged.length());
      damaged.replace(at, at + dice.nextInt(2), dice.pick(scraps));
    }
    return damaged.toString();
  }
}
