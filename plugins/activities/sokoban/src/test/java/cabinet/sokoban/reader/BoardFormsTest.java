package cabinet.sokoban.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.sokoban.rules.BadLevelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardFormsTest {
  private static final List<String> BOARD = List.of(" #####", "##@$.#", "#  * #", "######");
  private static final String CLEAN = " #####\n##@$.#\n#  * #\n######\n";
  private static final String XML_ROWS = "<L> #####</L><L>##@$.#</L><L>#  * #</L><L>######</L>";

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        " #####  \r\n##@$.#\t\r\n#  * #\r\n######",
        "_#####__\n##@$.#_\n#--*-#\n######",
        "-#####\n##pb.#\n#--B-#\n######",
        "-5#\n2#@$.#\n#2-*-#\n6#",
        "-5#|2#@$.#|#2(-)*-#|2(3(#))",
        "-5#|2#@$.#|\n#2-*-#|6#|",
        "     #####\n    ##@$.#\n    #  * #\n    ######",
        "\t #####\n\t##@$.#\n        #  * #\n\t######",
        "He wrote:\n>\n>  #####\n> ##@$.#\n> #  * #\n> ######\n>\n",
        "> >  #####\n> > ##@$.#\n> > #  * #\n> > ######",
        "\u00a0#####\n##@$.#\n#\u00a0\u00a0*\u00a0#\n######",
        "Heading\n-------\n" + CLEAN + "-------\n",
        "#1\n" + CLEAN + "#2. The end\n",
        "-5#|2#@$.#|#2\n-*-#|6#",
        "-5#|2\n#@$.#|#2-*-#|6\n#",
        "-5#|2#@$\n.#|#2-*\n-#|6#",
        "-5#\n2#@$.#\n#2\n-*-#\n6\n#",
        "-5#|2#@$.#|#2-*-#|6#\n#2\n#########",
        "  ABCDEF\n +------\n1| #####\n2|##@$.#\n3|#  * #\n4|######",
        "   012345\n 9  #####\n10 ##@$.#\n11 #  * #\n12 ######",
        "+------+\n| #####|\n|##@$.#|\n|#  * #|\n|######|\n+------+",
        "<!DOCTYPE a [<!ENTITY me 'Me'>]><a by='&me;'><Level>" + XML_ROWS + "</Level></a>",
        "1)\n" + CLEAN + "(2)\n",
        "### 1 ###\n" + CLEAN,
        " #####\n##@$.# ; the start\n#  * #;\n######\n",
        "\f #####\n##@$.#\n#  * #\n######\032",
        "#2.\n" + CLEAN + "# B\n",
        "1.\n" + CLEAN + "Solution\nR\n3r2(ul)\n",
        "#########\n# Title #\n#########\n\n" + CLEAN + "\n* * *\n\n...\n\n#*#*#*#\n",
        "Comment:\n#####\n#@$.#\n#####\nComment-End:\n" + CLEAN,
        "comment: one line\n" + CLEAN + "COMMENT: a block\n\n####\n#@*#\ncomment-end:\n",
        "<?xml version='1.0'?><SokobanLevels><Level>" + XML_ROWS + "</Level></SokobanLevels>",
        "\n<?xml version='1.0' encoding='UTF-16'?><a><Level>" + XML_ROWS + "</Level></a>",
        "<!DOCTYPE a SYSTEM 'absent.dtd'><a>&nbsp;<Level>" + XML_ROWS + "</Level></a>",
      })
  void everyFormReadsAsTheCleanOne(String text) {
    LevelFile file = LevelFile.read(text);
    assertThat(file.size()).isEqualTo(1);
    assertThat(file.level(0).rows()).isEqualTo(BOARD);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-----", "-", "__________", "- - -", "* * *", ".....", "---\n---"})
  void aRulePartsBoards(String rule) {
    LevelFile file = LevelFile.read(String.join(rule + "\n", "", CLEAN, CLEAN, CLEAN, ""));
    assertThat(file.size()).isEqualTo(3);
    for (int i = 0; i < 3; i++) {
      assertThat(file.level(i).rows()).isEqualTo(BOARD);
    }
  }

  @Test
  void betweenRulesABadBoardKeepsItsNumberAndAnotherItsEmptyRow() {
    LevelFile file =
        LevelFile.read(String.join("-----\n", CLEAN, CLEAN.replace('@', ' '), "###\n-\n" + CLEAN));
    assertThatThrownBy(() -> file.level(1)).hasMessage("it has no keeper");
    assertThat(file.level(2).rows()).startsWith("###", "").endsWith("######");
  }

  @Test
  void aRowMayHoldNoWallOrOnlyFloor() {
    LevelFile file = LevelFile.read("  *\n#####\n-\n#####\n#P$ #\n#####\n");
    assertThat(file.level(0).rows()).containsExactly("  *", "#####", "", "#####", "#+$ #", "#####");
  }

  @ParameterizedTest
  @CsvSource({
    "#####/# $.#/#####, it has no keeper",
    "######/#@$.@#/######, it has 2 keepers",
    "#####/#@$./#####, 'its wall is open at row 2, column 4'",
    "#@$.#, 'its wall is open at row 1, column 2'",
    "######/#@$$.#/######, it has 2 boxes but 1 goal",
    "####/#@ #/####, it has no boxes",
    "#######/#@$ #.#/#######, 'its goal at row 2, column 6 is out of the keeper'",
    "#######/#@. #$#/#######, 'its box at row 2, column 6 is out of the keeper'",
    "######/#@#$.#/######, 'its box at row 2, column 4 is out of the keeper'",
    "######/#@$x.#/######, its row 2 has 'x'",
    "######/#@$ .#x/######, its row 2 has 'x'",
    "5#/#@$.#/5(#, a '(' has no ')'",
    "201#/#@$.#/5#, limit of 200 x 200",
    "5#|#@$.#|199(5#|), limit of 200 x 200",
    "999999999999(999999999999(#@#|)), limit of 200 x 200",
    "5#/(((((((((((((((((#@$.#)))))))))))))))))/5#, limit of 16",
  })
  void aBadLevelKeepsItsNumberAndNamesTheCause(String rows, String cause) {
    LevelFile file = LevelFile.read(CLEAN + "\n" + rows.replace('/', '\n') + "\n\n" + CLEAN);
    assertThat(file.size()).isEqualTo(3);
    assertThatThrownBy(() -> file.level(1)).hasMessageContaining(cause);
    assertThat(file.line(1)).isEqualTo(6);
    assertThat(file.level(2).rows()).isEqualTo(BOARD);
  }

  @Test
  void aLevelAtTheLimitIsRead() {
    var level = LevelFile.read("200#|#@$.195-#|197(#198-#|)200#").level(0);
    assertThat(List.of(level.width(), level.height())).containsExactly(200, 200);
  }

  @Test
  void aFileWithNoLevelSaysSo() {
    assertThatThrownBy(() -> LevelFile.read("Dear diary,\n"))
        .isInstanceOf(BadLevelException.class)
        .hasMessageContaining("no Sokoban level");
  }

  @Test
  void brokenXmlNamesItsLine() {
    assertThatThrownBy(() -> LevelFile.read("\n<?xml version='1.0'?>\n<a>\n<Level><L>#</Level>"))
        .hasMessage("its XML is cut short or malformed at line 4");
  }

  @Test
  void xmlNeverLoadsAnotherFile(@TempDir Path folder) throws Exception {
    Path other = Files.writeString(folder.resolve("other.txt"), "#####");
    String doctype = "<!DOCTYPE a [<!ENTITY row SYSTEM '" + other.toUri() + "'>]>";
    String levels = "<Level><L>&row;</L></Level><Level>" + XML_ROWS + "</Level>";
    LevelFile file = LevelFile.read(doctype + "<a>" + levels + "</a>");
    assertThatThrownBy(() -> file.level(0)).hasMessageContaining("the XML entity &row;");
    assertThat(file.level(1).rows()).isEqualTo(BOARD);
  }
}
