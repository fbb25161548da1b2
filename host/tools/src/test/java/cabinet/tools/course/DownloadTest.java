package cabinet.tools.course;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.tools.submission.Upload;
import cabinet.tools.submission.Zips;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DownloadTest {
  /** Returns a line for each student of a zip that holds empty files. */
  private static List<String> sorted(String... names) {
    return describe(Stream.of(names).flatMap(name -> Stream.of(name, "")).toArray());
  }

  private static List<String> describe(Object... files) {
    return Download.sort(Zips.uploads(files)).stream()
        .map(
            it ->
                "%s|%s|%s|%s|%s"
                    .formatted(
                        it.student().name(),
                        it.student().id(),
                        it.student().late() ? "late" : "",
                        it.uploads().stream().map(Upload::name).collect(Collectors.joining(",")),
                        it.student().nameInZip()))
        .toList();
  }

  @Test
  void canvas() {
    assertThat(
            sorted(
                "samplea_11_901_Game.java",
                "samplea_11_902_my_2_3_Board.java",
                "sample_b_LATE_12_903_hw.zip",
                "samplec_13_text.html",
                "LATE_anon_x7Qz_904_Game.java"))
        .containsExactly(
            "samplea|11||Game.java,my_2_3_Board.java|samplea_11_901_feedback.html",
            "sample_b|12|late|hw.zip|sample_b_LATE_12_903_feedback.html",
            "samplec|13||text.html|samplec_13_feedback.html",
            "anon_x7Qz|x7Qz|late|Game.java|LATE_anon_x7Qz_904_feedback.html");
  }

  @Test
  void moodle() {
    assertThat(
            sorted(
                "A Sample_21_assignsubmission_file/src/Game.java",
                "A Sample_21_assignsubmission_onlinetext/onlinetext.html",
                "A Sample_22_assignsubmission_file_/Game.java",
                "C Sample_23_assignsubmission_file_Game.java"))
        .containsExactly(
            "A Sample|21||src/Game.java,onlinetext.html|A Sample_21_assignsubmission_file/feedback.html",
            "A Sample|22||Game.java|A Sample_22_assignsubmission_file_/feedback.html",
            "C Sample|23||Game.java|C Sample_23_assignsubmission_file_/feedback.html");
  }

  @Test
  void blackboardTakesTheLastAttemptAndTheNameOnTheReceipt() {
    assertThat(
            describe(
                "HW_1_a_s_attempt_2026-01-02-10-00-00_Old.java", "",
                "HW_1_a_s_attempt_2026-01-03-09-00-00_my_Game.java", "",
                "HW_1_bs_attempt_2026-01-02-11-00-00.txt",
                    "Name: B Sample (bs)\r\nAssignment: HW_1",
                "HW_1_bs_attempt_2026-01-02-11-00-00_Game.java", ""))
        .containsExactly(
            "a_s|a_s||my_Game.java|HW_1_a_s_attempt_2026-01-03-09-00-00_feedback.html",
            "B Sample|bs||Game.java|HW_1_bs_attempt_2026-01-02-11-00-00_feedback.html");
  }

  @Test
  void anythingElseIsAStudentOfItsOwnName() {
    assertThat(
            sorted(
                "class/a.b/Game.java",
                "class/c.zip",
                "class/d.java.txt",
                "class/.DS_Store",
                "__MACOSX/x"))
        .containsExactly("a.b|||Game.java|a.b.html", "c|||c.zip|c.html", "d|||d.java.txt|d.html");
  }

  @Test
  void studentsWhoseNamesNoDiskTakesStillHaveFilesOfTheirOwn() {
    assertThat(
            Stream.of("a:b", "a?b", "a_b", "..", "/")
                .map(name -> new Student(name, "", false, "").label()))
        .doesNotHaveDuplicates()
        .allMatch(label -> label.matches("\\w[\\w-]*"));
  }
}
