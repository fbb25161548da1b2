package cabinet.sokoban.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitlesTest {
  /** In these files, / ends a line and % is a board. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          %//%                                                     | null,null
          ; 1//%//; 2//%                                           | 1,2
          ; About the set//; 1/%//; 2/%//; The end                 | 1,2
          ; 1/%/; 2/%                                              | 1,2
          ; 1//%/; 2//%                                            | 1,2
          %/; One//%/; Two                                         | One,Two
          %//; One//%//; Two                                       | One,Two
          ; About the set//%/; One//%/; Two                        | One,Two
          ; 1/; Author: Me/%//; 2/; -----/%                        | 1,2
          ; 1/'One'//%//; 2//%                                     | One,2
          "One" by me/%//'It's two'/%                              | One,It's two
          ; 1/TITLE: One/'Uno'/%//; 2/title:Two/%                  | One,Two
          Title: Set//%/Title: One/Author: Me//%/Title: #2         | One,#2
          Title: Set//%/Title: One//%                              | One,null
          Title: Set//%//%/Title: Two                              | null,Two
          Title: Set//%//Title: One//%//Title: Two                 | One,Two
          Title: Set//Title: One//%//Title: Two//%                 | One,Two
          Title: Set//; 1//%//; 2//%                               | 1,2
          Title: One/%//%                                          | One,null
          %//Title: Two/%                                          | null,Two
          ; 1//%/Title: One//; 2//%/Title: Two                     | One,Two
          Title: Set//%/Title: One                                 | One
          %/Comment:/Title: Not this/Comment-End:/Title: One       | One
          > Title: One/%                                           | One
          #1 A heading/%                                           | #1 A heading
          Porch//%//Cellar//%                                      | Porch,Cellar
          Porch/%/Cellar/%                                         | Porch,Cellar
          Porch//%/Cellar//%                                       | Porch,Cellar
          My set/Author: Me//1//%//2//%                            | 1,2
          Title: Set//One//%//Two//%                               | One,Two
          One/Author: Me/by Me/%//Two/=====/%                      | One,Two
          One/%/Author: Me/Two/%                                   | One,Two
          One/%/Comment:/Fine/Comment-End:/Two/%                   | One,Two
          Part 2: The End/%//Sokoban: Again/%                      | Part 2: The End,Sokoban: Again
          C/%//D/%//Dull/%//Oh no!/%//No. 5/%                      | C,D,Dull,Oh no!,No. 5
          Plain/; Remark/%//'Quoted'/Plain/%//Plain/%              | Remark,Quoted,Plain
          Plain//%/Title: Keyed//Plain//%                          | Keyed,Plain
          %//Author: Me//%//(c) 2026 Me/%                          | null,null,null
          %//Solution/rrUL//%//3r2(uL)//%//Solution//R//%          | null,null,null,null
          These levels are free to copy.//%                        | null
          Description:/Small rooms//%                              | null
          %/Nice one//%/Tricky                                     | null,null
          %//%//Title: Two//%//Title: Three//%                     | null,Two,Three,null
          %/Title: One/%//%                                        | One,null,null
          ; 1/%//Title: One//; 2/%//; 3/%                          | One,2,3
          %///Title: Two//%///%                                    | null,Two,null
          Title: Set/Description: Mine//%//%//Title: Two//%        | null,Two,null
          Title: One//%//%//Title: Three//%                        | One,null,Three
          """)
  void eachBoardGetsItsOwnTitle(String text, String titles) {
    LevelFile file = LevelFile.read(text.replace("%", "#####/#@$.#/#####").replace('/', '\n'));
    assertThat(IntStream.range(0, file.size()).mapToObj(i -> String.valueOf(file.title(i))))
        .containsExactly(titles.split(",", -1));
  }

  @Test
  void inXmlTheTitleIsTheId() {
    LevelFile file = LevelFile.read("<a><Title>Set</Title><Level Id='A &amp; B'/><Level/></a>");
    assertThat(file.title(0)).isEqualTo("A & B");
    assertThat(file.title(1)).isNull();
  }
}
