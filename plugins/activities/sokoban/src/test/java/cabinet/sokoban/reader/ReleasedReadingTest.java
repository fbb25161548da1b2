package cabinet.sokoban.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What release 1.0 got wrong, and its recordings depend on. */
class ReleasedReadingTest {
  /** In these files, / ends a line and % is a board. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          One//%//Two//%              ! null,null
          %//%//Title: Two//%         ! null,null,Two
          %/-----/%//; Last/%         ! null,Last
          5#|#@$.#|5/#//; Last/%      ! Last
          """)
  void levelsAreCountedAndTitledAsTheyWere(String text, String titles) {
    String whole = text.replace("%", "#####/#@$.#/#####").replace('/', '\n');
    LevelFile file = LevelFile.read(whole, Reading.RELEASE_1_0);
    assertThat(IntStream.range(0, file.size()).mapToObj(i -> String.valueOf(file.title(i))))
        .containsExactly(titles.split(",", -1));
  }

  @Test
  void anEntityIsDroppedAndRowNumbersAreRunLengths() {
    String xml = "<a><Level><L>#####</L><L>#@&gap;$.#</L><L>#####</L></Level></a>";
    assertThat(LevelFile.read(xml, Reading.RELEASE_1_0).level(0).rows()).contains("#@$.#");
    assertThat(LevelFile.read("1 #####\n2 #@$.#\n3 #####", Reading.RELEASE_1_0).level(0).rows())
        .containsExactly("#####", " #@$.#", "  #####");
  }
}
