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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkingIT {
  private static final Path EXAMPLE = Product.checkout().resolve("examples/minesweeper");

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

  @Test
  void theModelAnswerGetsFullMarksAndTheWrongOneDoesNot() throws IOException {
    Product.Result right = test(EXAMPLE, EXAMPLE.resolve("tests"));
    assertThat(right.out()).endsWith("6 of 6 passed, for 10 of 10 points.\n");
    assertThat(right.status()).isZero();

    Product.Result wrong =
        test(EXAMPLE.resolve("tests/wrong/Minesweeper.java"), EXAMPLE.resolve("tests"));
    assertThat(wrong.out()).endsWith("2 of 6 passed, for 2 of 10 points.\n");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(graded("[1].name")).isEqualTo("2-spreading.script");
    assertThat(graded("[1].score")).isEqualTo(0L);
    assertThat(graded("[1].max_score")).isEqualTo(3L);
    assertThat(folder.resolve("j.xml")).content().contains("tests=\"6\" failures=\"4\"");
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
    assertThat(graded("[1].output")).asString().contains("line 1: it ended the process");
    assertThat(graded("[2].output"))
        .asString()
        .contains("line 1: it timed out", "It printed:\n<b>pass")
        .hasSizeLessThan(5000);
    assertThat(graded("[3].output")).asString().endsWith("crashed: Error: oops (Work.java:10)");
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
