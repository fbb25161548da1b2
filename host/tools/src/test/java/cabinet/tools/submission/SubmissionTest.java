package cabinet.tools.submission;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionTest {
  private static final Assignment GAME = new Assignment("Game", true, Set.of(), Map.of());
  private static final String RIGHT = activity("Game", "right");
  private static final String OLD = activity("Game", "old");

  @TempDir Path work;

  private static String activity(String name, String member) {
    return """
        import cabinet.api.*;
        public class %s implements Activity {
          Object %s;
          public Info info() { return null; }
          public Session start(Context context) { return null; }
        }
        """
        .formatted(name, member);
  }

  private Submission of(Assignment assignment, Object... files) throws IOException {
    return Submission.of(
        SubmittedFiles.of(Zips.uploads(files)), assignment, Files.createTempDirectory(work, ""));
  }

  private Submission takesTheRightOne(Object... files) throws IOException {
    Submission submission = of(GAME, files);
    assertThat(submission.problem()).isEmpty();
    assertThat(submission.compiled().activity()).isNotNull();
    assertThat(submission.sources()).containsOnlyKeys("Game.java");
    assertThat(submission.sources().get("Game.java")).contains("right");
    return submission;
  }

  @Test
  void theExactNameNearestTheTopIsTakenAndTheChoiceIsNoted() throws IOException {
    assertThat(takesTheRightOne("Game.java", RIGHT, "v1/Game.java", OLD).notes())
        .containsExactly("Took Game.java, and not v1/Game.java.");
    takesTheRightOne("Game - Copy.java", OLD, "Game-1.java", OLD, "src/Game.java", RIGHT);
    takesTheRightOne("old/Game.java", OLD, "src/main/java/hw/Game.java", "package hw; " + RIGHT);
    takesTheRightOne("a/Game.java", RIGHT, "b/Game.java", RIGHT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Game-1.java",
        "Game.java.txt",
        "game.JAVA",
        "Game.txt",
        "Game",
        "a:b/Game (2).java"
      })
  void aFileOfAnyNameServesWhateverLiesBesideIt(String name) throws IOException {
    takesTheRightOne(
        name,
        RIGHT.replace("\n", "\r\n").getBytes(UTF_16LE),
        "Example.java",
        activity("Example", "other"),
        "Scratch.java",
        "class Scratch { oops",
        "notes.txt",
        "This class is hard");
  }

  @Test
  void whatIsDoubtfulHasItsReason() throws IOException {
    assertThat(of(GAME, "report.pdf", "%PDF").problem())
        .isEqualTo("Nothing to mark: there is no Java source in report.pdf.");
    assertThat(of(GAME, "Game-1.java", OLD, "Game-2.java", RIGHT).problem())
        .startsWith("Ambiguous: Game-1.java, Game-2.java");
    assertThat(of(GAME, "a/Game.java", OLD, "b/Game.java", RIGHT).problem())
        .startsWith("Ambiguous");
    assertThat(of(GAME, "Game.java", "", "old/Game.java", RIGHT).problem()).contains("Game.java");
    assertThat(of(GAME, "Game.java", RIGHT + "}").problem())
        .contains("does not compile", "Game.java:7")
        .doesNotContain("" + work);
    assertThat(of(GAME, "Mine.java", activity("Mine", "x")).doubtful()).isTrue();
    Assignment unnamed = new Assignment("", true, Set.of(), Map.of());
    assertThat(of(unnamed, "Game.java", RIGHT, "Mine.java", activity("Mine", "x")).problem())
        .contains("--main");
  }

  @Test
  void aHelperIsChosenByTheSameRule() throws IOException {
    String game = activity("Game", "board = new Board()");
    String first = "class Board { int first; }";
    String second = "class Board { int second; }";
    assertThat(
            of(GAME, "Game.java", game, "Board - Copy.java", first, "Board.java", second).sources())
        .containsEntry("Board.java", second);
    assertThat(of(GAME, "Game.java", game, "Board-1.java", first, "Board-2.java", second).problem())
        .startsWith("Ambiguous");
  }

  @Test
  void theTeachersFilesWinAndCanSeeIntoAStudentsPackage() throws IOException {
    byte[] frame = activity("Game", "rules = new Rules()").getBytes(UTF_8);
    Assignment framed = new Assignment("Game", true, Set.of(), Map.of("Game.java", frame));
    Submission submission =
        of(framed, "hw/Game.java", "broken", "hw/Rules.java", "package hw; class Rules {}");
    assertThat(submission.problem()).isEmpty();
    assertThat(submission.sources()).containsOnlyKeys("Rules.java");
    assertThat(of(framed, "Game.java", RIGHT).problem()).contains("no Java of the student's own");
  }

  @Test
  void withOnlyJUnitTestsNoActivityIsNeeded() throws IOException {
    Assignment function = new Assignment("", false, Set.of("Sums"), Map.of());
    Submission submission =
        of(function, "Sums-1.java", "class Sums {}", "Scratch.java", "class Scratch {");
    assertThat(submission.compiled().classes().resolve("Sums.class")).exists();
    assertThat(submission.notes()).isEmpty();
  }
}
