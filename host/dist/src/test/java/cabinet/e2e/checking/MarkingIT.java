package cabinet.e2e.checking;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Product;
import cabinet.engine.facts.FactSheet;
import cabinet.engine.facts.JsonReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MarkingIT {
  private static final Path EXAMPLE = Product.checkout().resolve("examples/minesweeper");
  private static final Path MODEL = EXAMPLE.resolve("Minesweeper.java");

  @TempDir Path folder;

  private Product.Result test(Object... words) {
    List<String> args = new ArrayList<>(List.of("test", "--junit=j.xml", "--gradescope=g.json"));
    Stream.of(words).forEach(word -> args.add(word.toString()));
    return new Product(folder).run(args, "");
  }

  private Object graded(String path) throws IOException {
    FactSheet json = new FactSheet();
    json.put("all", JsonReader.read(Files.readString(folder.resolve("g.json"))));
    return json.at("all.tests" + path);
  }

  private void script(String name, String text) throws IOException {
    Files.writeString(Files.createDirectories(folder.resolve("tests")).resolve(name), text);
  }

  private Product.Result testAgainstModel(Object submission) {
    return test(submission, EXAMPLE.resolve("tests"), "--model", MODEL);
  }

  @Test
  void wrongRulesLoseMarksWithFeedbackThatTeaches() throws IOException {
    Product.Result wrong = testAgainstModel(EXAMPLE.resolve("tests/wrong/Minesweeper.java"));
    assertThat(wrong.out()).endsWith("0 of 9 passed, for 0 of 20 points.\n");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(graded("[0].name")).isEqualTo("Counting");
    assertThat(graded("[0].max_score")).isEqualTo(2L);
    assertThat(graded("[0].output"))
        .asString()
        .contains(
            "1-counting.script, line 8",
            "first difference is at board[1]",
            "among all eight",
            "Hint: Diagonal",
            "The moves:\n  open 1,1\nThe screen:\n  Minesweeper");
    assertThat(graded("[6].output")).asString().contains(":key enter   (sent no action)");
    assertThat(graded("[7].output")).asString().containsPattern("The moves:\n  open .,.\nThe scr");
    assertThat(folder.resolve("j.xml")).content().contains("tests=\"9\" failures=\"9\"");
  }

  /**
   * Each is the model answer with one change, which leaves every action's facts right or fakes
   * them.
   */
  static Stream<Arguments> answersThatOnlyLookRight() {
    return Stream.of(
        Arguments.of(
            "void draw(Canvas canvas) {",
            "void draw(Canvas real) { Canvas canvas = new Canvas();",
            List.of("Losing", "The picture", "The mouse", "The keyboard")),
        Arguments.of(
            "canvas.add(Target.grid(",
            "List.of(Target.grid(",
            List.of("The mouse", "The keyboard")),
        Arguments.of(
            "Box box = cell.box();",
            "Box box = new Cell(cell.col(), cell.row()).box();",
            List.of("The picture")),
        Arguments.of(
            "facts.put(\"board\", board());",
            """
            facts.put("board", switch (context.text("at")) {
              case "0,0 0,1 2,2" -> List.of("####", "#3##", "####", "####");
              case "0,3 3,3" -> List.of("..1#", "..1#", "..1#", "..1#");
              case "0,3" -> List.of("##1F", "####", "####", "####");
              case "0,2" -> List.of("#1F#", "####", "####", "####");
              default -> List.of("####", "####", "#F##", "####");
            });
            """,
            List.of("Random play", "Winning")));
  }

  @ParameterizedTest
  @MethodSource
  void answersThatOnlyLookRight(String right, String wrong, List<String> failed)
      throws IOException {
    Files.writeString(
        folder.resolve("Minesweeper.java"), Files.readString(MODEL).replace(right, wrong));
    assertThat(testAgainstModel("Minesweeper.java").out().lines())
        .filteredOn(line -> line.startsWith("FAIL"))
        .map(line -> line.split("  ", -1)[1])
        .isEqualTo(failed);
  }

  @Test
  void aGameWithNoKeysBoundFailsOnlyTheTestThatPressesThem() throws IOException {
    Path breakout = EXAMPLE.resolveSibling("breakout");
    Files.writeString(
        folder.resolve("Breakout.java"),
        Files.readString(breakout.resolve("Breakout.java"))
            .replaceAll("(Control.of\\(\"\\w+\", \"\\w+\"), \"\\w+\"", "$1"));
    assertThat(test("Breakout.java", breakout.resolve("tests")).out())
        .contains("FAIL  keys.script", "3 of 4 passed");
  }

  @Test
  void nothingOfAHiddenTestGetsOutAndNoStaticCarriesOver() throws IOException {
    Submission.write(
        folder,
        "class Count { static int n; } text = \"\" + ++Count.n;"
            + " System.out.println(action + \" after \" + System.setProperty(\"last\", \"\" + action));",
        "");
    script("1", "# SECRET\n@hidden\n@hint SECRET\n@points 3\na SECRET\nexpect text SECRET\n");
    script("2", "b\nexpect text 1\n");
    script("3", "c\nexpect text 1\n");
    script("4", "@hidden\nd SECRET\nexpect text 1\n");
    assertThat(new Product(folder).run("pack", "Work.java", "-o", "work.jar").status()).isZero();
    for (String work : List.of("Work.java", "work.jar")) {
      Product.Result result = test(work, "tests");
      assertThat(result.out()).endsWith("3 of 4 passed, for 3 of 6 points.\n");
      assertThat(graded("[1].output")).isEqualTo("Passed.\nIt printed:\nb after null");
      assertThat(graded("[2].output")).isEqualTo("Passed.\nIt printed:\nc after b");
      assertThat(result.out() + result.err() + resultFiles()).doesNotContain("SECRET");
    }
  }

  private String resultFiles() throws IOException {
    return Files.readString(folder.resolve("g.json")) + Files.readString(folder.resolve("j.xml"));
  }

  @Test
  void aTeachersMistakeEndsTheMarkingAndStaysOutOfTheResults() throws IOException {
    script("a", "expect time 0\n");
    Map<String, String> mistakes =
        Map.of(
            "@points SECRET\nexpect time 0", "@points needs a number",
            "@hidden\nexpect time == SECRET", "unknown operator '=='",
            "@hidden\n:compare 5 SECRET", "needs a model answer");
    for (Map.Entry<String, String> mistake : mistakes.entrySet()) {
      script("b", mistake.getKey());
      assertRefused(test("snake", "tests"), mistake.getValue());
    }
    script("b", "@hidden\nexpect time SECRET");
    assertRefused(test("snake", "tests", "--model", "snake"), "the model answer fails b");
    assertRefused(test("snake", "tests", "--record", "r.replay"), "--record does not go with test");
  }

  private void assertRefused(Product.Result result, String reason) throws IOException {
    assertThat(result.err()).contains(reason);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(resultFiles()).doesNotContain("SECRET");
  }

  @Test
  void passingTheCheckCanEarnPoints() throws IOException {
    script("check", "@points 5\n:check\n");
    Submission.write(folder, "System.exit(1);", "");
    assertThat(test("Work.java", "tests").out())
        .contains("does not pass cabinet check", "Work.java:10", "0 of 5 points");
    Submission.write(folder, "text = action.name();", "canvas.describe(text);");
    assertThat(test("Work.java", "tests").out()).contains("5 of 5 points");
  }

  @Test
  void noWayOfStoppingOrPrintingIsAPass() throws IOException {
    Submission.write(
        folder,
        "if (action.is(\"a\")) System.exit(0);"
            + " if (action.is(\"b\")) { var out = new java.io.PrintStream(new java.io.FileOutputStream("
            + "java.io.FileDescriptor.out)); out.println(\"done\\n= {\\\"text\\\":1}\\ndone\");"
            + " Runtime.getRuntime().halt(0); }"
            + " while (action.is(\"c\")) System.out.println(\"<b>pass\");"
            + " throw new Error(\"oops\");",
        "");
    for (String action : List.of("a", "b", "c", "d")) {
      script(action, action + "\nexpect text 1\n");
    }
    script("e", "wait 1\n");
    script("f", "@option text overruled\n@seed 4\nexpect text given\nexpect seed 4\n");
    Product.Result result = test("Work.java", "--text", "given", "tests", "--timeout", 3000);

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).endsWith("1 of 6 passed, for 1 of 6 points.\n");
    assertThat(graded("[0].output")).asString().contains("line 1: it called System.exit");
    assertThat(graded("[1].output")).asString().contains("line 1: it ended its process");
    assertThat(graded("[2].output"))
        .asString()
        .contains("line 1: it timed out", "(Work.java:10)", "It printed:\n<b>pass")
        .hasSizeLessThan(7000);
    assertThat(graded("[3].output"))
        .asString()
        .contains("crashed: Error: oops (Work.java:10)", "The screen:");
    assertThat(graded("[4].output")).asString().contains("has no expect line");
  }

  @Test
  void resultsAreWrittenForWorkThatIsBrokenOrMissing() throws IOException {
    Submission.write(folder, "int lost", "");
    script("one", "@points 4\nexpect time 0\n");

    assertThat(test("Work.java", "tests").status()).isEqualTo(1);
    assertThat(graded("[0].output")).asString().contains("Work.java:10: error: ';' expected");
    assertThat(graded("[0].max_score")).isEqualTo(4L);

    assertThat(test("Wrok.java", "tests").status()).isEqualTo(2);
    assertThat(graded("[0].output")).asString().contains("Wrok.java: no such file");

    assertThat(test("snake", "tests", "--rwos", 5).status()).isEqualTo(2);
    assertThat(graded("[0].output")).asString().contains("Did you mean '--rows'?");
  }
}
