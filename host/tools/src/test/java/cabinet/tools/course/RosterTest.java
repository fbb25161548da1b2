package cabinet.tools.course;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.tools.marking.TestCase;
import cabinet.tools.marking.TestResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterTest {
  private static final TestCase TEST = new TestCase("=t.script", "t", 2.5, false, "", "");
  private static final String CANVAS =
      """
      Student,ID,SIS Login ID,Section,First (7),Second (8),Current Score
          Points Possible,,,,5.00,2.50,(read only)
      "Sample, Zoë",11,zs@example.edu,"A",4.00,%s,80
      "Sample, B",12,bs,A,,,

      "Sample, C",13,cs,"A ""late""\s
      group",1.00,,20""";

  private static Mark full(String name, String id) {
    TestResult passed = new TestResult(TEST, "", List.of(), "", null, "", 0);
    return new Mark(
        new Student(name, id, false, ""), Mark.Status.MARKED, List.of(), List.of(passed), Map.of());
  }

  private static Roster roster(String text, String column) {
    return new Roster("roster.csv", text.getBytes(UTF_8), column);
  }

  private static String filled(String text, Mark... marks) throws IOException {
    return new String(roster(text, "").filledWith(List.of(marks)), UTF_8);
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "ISO-8859-1,false", "UTF-16LE,true", "UTF-16BE,false"})
  void everyByteButTheMarkStays(Charset charset, boolean mark) throws IOException {
    for (String ending : List.of("\n", "\r\n", "\r")) {
      for (String last : List.of("", ending)) {
        String form = (mark ? "\uFEFF" : "") + CANVAS.replace("\n", ending) + last;
        Roster roster = new Roster("roster.csv", form.formatted("").getBytes(charset), "");
        Mark unclear = Mark.attention(new Student("b", "12", false, ""), "Ambiguous.", List.of());
        assertThat(roster.filledWith(List.of(full("z", "11"), unclear)))
            .isEqualTo(form.formatted("2.5").getBytes(charset));
        assertThat(roster.known(full("z", "11").student()).name()).isEqualTo("Sample, Zoë");
      }
    }
  }

  @Test
  void moodleIsUnderstoodInAnyLanguage() throws IOException {
    String form =
        """
        ID;"Vollständiger Name";Status;Bewertung;Bestwertung;"Zuletzt geändert (Bewertung)"
        Teilnehmer/in21;"A Sample";Abgegeben;%s;2,50;-
        Teilnehmer/in22;"B Sample";Keine;;2,50;-
        """;
    assertThat(filled(form.formatted(""), full("A Sample", "21"))).isEqualTo(form.formatted("2,5"));
  }

  @Test
  void blackboardIsMatchedByUsername() throws IOException {
    String form =
        "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"HW [Total Pts: 3] |44\"\n\"Sample\"\t\"A\"\t\"as\"\t\"%s\"\n";
    assertThat(filled(form.formatted(""), full("as", "as"))).isEqualTo(form.formatted("2.5"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"zoe_sample", "Sample Zoë", "zs", "11"})
  void aFolderIsMatchedByNameLoginOrId(String folder) throws IOException {
    assertThat(filled(CANVAS.formatted(""), full(folder, ""))).isEqualTo(CANVAS.formatted("2.5"));
  }

  @Test
  void whoeverDoesNotMatchOneToOneIsPointedOut() throws IOException {
    Mark[] marks = {
      full("zs", ""), full("zoe sample", ""), full("stranger", "99"), full("b", "12")
    };
    assertThat(roster(CANVAS.formatted(""), "").complete(List.of(marks), List.of()))
        .extracting(mark -> mark.student().name() + ": " + mark.summary())
        .containsExactly(
            "zs: One of several for Sample, Zoë, so not in the gradebook.",
            "zoe sample: One of several for Sample, Zoë, so not in the gradebook.",
            "stranger: Not found in the roster, so not in the gradebook.",
            "Sample, B: ",
            "Sample, C: Nothing was handed in.");
    assertThat(filled(CANVAS.formatted(""), marks[0], marks[1])).isEqualTo(CANVAS.formatted(""));
  }

  @Test
  void whatASpreadsheetAddsIsReadAndKept() throws IOException {
    String form = "Spring term,,\n\nStudent,ID,Work\nZ,11.0,%s\n";
    assertThat(filled(form.formatted(""), full("z", "11"))).isEqualTo(form.formatted("2.5"));
  }

  @Test
  void theColumnIsNeverGuessed() {
    String graded = CANVAS.formatted("1");
    assertThatThrownBy(() -> roster(graded, ""))
        .hasMessageEndingWith("--column: First (7), Second (8)");
    assertThat(roster(graded, "second").column().index()).isEqualTo(5);
    assertThatThrownBy(() -> roster("a,b\n1,2", "")).hasMessageContaining("no column ID");
  }

  @Test
  void anyDamageIsReadOrRefusedInWords() throws IOException {
    Random random = new Random(3);
    for (int round = 0; round < 500; round++) {
      StringBuilder text = new StringBuilder(CANVAS.formatted(""));
      for (int cut = 0; cut < 3; cut++) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(9), "" + "\",\n;\r ".charAt(random.nextInt(6)));
      }
      try {
        assertThat(filled(text.toString(), full("z", "11"))).isNotEmpty();
      } catch (BadInput e) {
        assertThat(e).hasMessageStartingWith("roster.csv ");
      }
    }
  }

  @Test
  void marksHoldNoFormulasAndNoImpliedZeros() throws IOException {
    Mark unclear =
        Mark.attention(new Student("@b", "", true, ""), "-1 is wrong:\nhere\nand there", List.of());
    assertThat(
            new String(MarksCsv.of(List.of(TEST), List.of(full(" =1+1", "+7"), unclear)), UTF_8)
                .lines())
        .containsExactly(
            "student,id,late,status,score,max,note,'=t.script",
            "' =1+1,'+7,,marked,2.5,2.5,,2.5",
            "'@b,,yes,attention,,2.5,'-1 is wrong: here,");
  }
}
