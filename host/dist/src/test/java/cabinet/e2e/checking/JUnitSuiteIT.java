package cabinet.e2e.checking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.system.child.ChildJvm;
import cabinet.system.source.SubmissionCompiler;
import cabinet.tools.junit.JUnitSuite;
import cabinet.tools.junit.JUnitTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A teacher's JUnit tests against submissions, in a real child JVM. */
class JUnitSuiteIT {
  private static final String IMPORTS =
      "import static org.junit.jupiter.api.Assertions.*; import org.junit.jupiter.api.*;"
          + " import org.junit.jupiter.params.*; import org.junit.jupiter.params.provider.*;"
          + " import cabinet.testkit.*; import cabinet.testkit.marks.*;\n";

  @TempDir Path folder;

  private final List<Path> tests = new ArrayList<>();
  private final List<Path> submitted = new ArrayList<>();

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private void test(String name, String text) throws IOException {
    tests.add(write("tests/" + name, text));
  }

  private void submit(String name, String text) throws IOException {
    submitted.add(write("student/" + name, text));
  }

  /** Returns why each test failed, which is empty for a pass. */
  private Map<String, String> failures(long millis) throws IOException {
    JUnitSuite suite = JUnitSuite.read(tests);
    Path classes = folder.resolve("classes");
    new SubmissionCompiler(folder.resolve("student"), null, submitted)
        .compile(suite.classNames(), classes);
    Map<String, String> failures = new LinkedHashMap<>();
    suite.run(
        List.of(classes),
        new ChildJvm(List.of("-Xss512k"), folder, null),
        millis,
        result -> failures.put(result.test().id(), result.failure()));
    assertThat(failures.keySet())
        .containsExactlyElementsOf(suite.tests().stream().map(JUnitTest::id).toList());
    return failures;
  }

  @Test
  void theTestsAreListedWithNoSubmission() throws IOException {
    test(
        "SumTest.java",
        IMPORTS
            + """
            abstract class Base { @Test void inherited() {} }
            @Points(2) @Hint("Add them.") class SumTest extends Base {
              static final double HALF = 0.5;
              /** Small
               * numbers. */
              @Test @DisplayName("One and one") void small() { assertEquals(2, Sum.of(1, 1)); }
              @Points(HALF) @Hidden @ParameterizedTest @ValueSource(ints = {1, 2}) void many(int n) {}
              @Disabled @Test void later() {}
              void helper(Sum sum) {}
              @Nested class Signs { @Hint("Mind the sign.") @Test void minus() {} }
            }
            """);
    assertThat(JUnitSuite.read(tests).tests())
        .containsExactly(
            new JUnitTest("SumTest.small", "One and one", 2, false, "Small numbers.", "Add them."),
            new JUnitTest("SumTest.many", "SumTest.many", 0.5, true, "", "Add them."),
            new JUnitTest("SumTest.inherited", "SumTest.inherited", 2, false, "", "Add them."),
            new JUnitTest(
                "SumTest.Signs.minus", "SumTest.Signs.minus", 2, false, "", "Mind the sign."));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class T { @Test void a() { int x = 1 } } | T.java:2
          class T { @Test void a() { assertEqual(1, 1); } } | assertEqual
          class T { @Tset void a() {} } | Tset
          class T { @Test @Points(-1) void a() {} } | T.a needs @Points
          class T { @Test @Points("two") void a() {} } | T.java:2
          class T { @Test private void a() {} } | T.a is private
          class T { @Test int a() { return 1; } } | T.a is not void
          class T { class U { @Test void a() {} } } | no @Nested
          class T { @Test void a() {} @Test void a(TestInfo i) {} } | two tests
          import org.junit.Before; class T {} | only JUnit 5
          """)
  void aTeachersMistakeIsRefused(String code, String message) throws IOException {
    test("T.java", IMPORTS + code);
    assertThatThrownBy(() -> JUnitSuite.read(tests))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @Test
  void aFaultFailsOnlyItsOwnTestAndNamesTheStudentsLine() throws IOException {
    submit(
        "Work.java",
        """
        class Work {
          static void loop() { while (true) {} }
          static void exit() { System.exit(0); }
          static void fill() { long[] all = new long[1 << 30]; }
          static int crash() { return (new int[0])[1]; }
          static int count;
          static void halt() { Runtime.getRuntime().halt(0); }
        }
        """);
    test(
        "T.java",
        IMPORTS
            + """
            class T {
              @Test void loops() { Work.loop(); }
              @Test void exits() { Work.exit(); }
              @Test void fills() { Work.fill(); }
              @Test void halts() { Work.halt(); }
              @Test void crashes() { Work.crash(); }
              @Test void counts() { assertEquals(1, ++Work.count); }
              @Test void countsAfresh() { assertEquals(1, ++Work.count); }
              @Test void skips() { Assumptions.assumeTrue(Work.count > 0); }
              @ParameterizedTest @ValueSource(ints = {0, 7}) void cases(int n) { assertEquals(n, Work.count); }
            }
            """);
    Map<String, String> failures = failures(3000);
    assertThat(failures)
        .containsEntry(
            "T.loops", "it timed out: it ran past the time limit of 3000 ms (Work.java:2)")
        .containsEntry("T.exits", "it called System.exit (Work.java:3)")
        .containsEntry("T.fills", "it crashed: it ran out of memory (Work.java:4)")
        .containsEntry("T.halts", "it ended its process, with exit status 0")
        .containsEntry("T.counts", "")
        .containsEntry("T.countsAfresh", "")
        .containsEntry("T.cases", "Case [2] 7: expected: <7> but was: <0> (T.java:11)");
    assertThat(failures.get("T.crashes")).contains("ArrayIndexOutOfBounds", "(Work.java:5)");
    assertThat(failures.get("T.skips")).contains("skipped");
  }

  @Test
  void whatDoesNotCompileFailsOnlyTheTestsThatNeedIt() throws IOException {
    submit("Sum.java", "class Sum { static int of(int a, int b) { return a + b; } }");
    submit("Broken.java", "class Broken { int x = ; }");
    test(
        "A.java",
        IMPORTS
            + """
            import gone.Missing;
            class A {
              @Hidden @Test void secret() { assertEquals(4242, Sum.twice(2121)); }
              @Test void adds() { assertEquals(3, Sum.of(1, 2)); }
              @Test void viaHelper() { helper(); }
              void helper() { new Broken(); }
              @Test void lineIsKept() { assertEquals(4, Sum.of(1, 2)); }
            }
            """);
    test("B.java", IMPORTS + "class B { Absent field; @Test void any() {} }");
    Map<String, String> failures = failures(60_000);
    assertThat(failures.get("A.adds")).isEmpty();
    assertThat(failures.get("A.secret")).contains("does not compile", "A.java:4", "twice(int)");
    assertThat(failures.get("A.viaHelper")).contains("Broken.java:1: error").doesNotContain("4242");
    assertThat(failures.get("A.lineIsKept")).endsWith("(A.java:8)");
    assertThat(failures.get("B.any")).contains("does not compile", "Absent");
  }

  @ParameterizedTest
  @CsvSource({"'', package hw;", "package set;, ''", "import set.Sum;, package a.b;"})
  void aPackageLineCostsNothing(String teachers, String students) throws IOException {
    submit(
        "Sum (1).java", students + "class Sum { static int of(int a, int b) { return a + b; } }");
    submit("Test.java", students + "class Test {}");
    test("Oracle.java", "class Oracle { static int three() { return 3; } }");
    write("tests/resources/sums.csv", "1,2\n");
    test(
        "T.java",
        teachers
            + IMPORTS
            + """
            class T {
              @Test void adds() { assertEquals(Oracle.three(), Sum.of(1, 2)); }
              @ParameterizedTest @CsvFileSource(resources = "/sums.csv")
              void fromFile(int a, int b) { assertEquals(3, Sum.of(a, b)); }
            }
            """);
    assertThat(failures(60_000).values()).containsExactly("", "");
  }

  @Test
  void aStudentsClassMayShareItsNameWithOneOfJavasOrTheKits() throws IOException {
    submit("All.java", "class Game { int top; } class Stack { int top() { return 0; } }");
    submit("Character.java", "class Character { int health() { return 0; } }");
    test(
        "T.java",
        IMPORTS
            + """
            import java.util.*;
            class T {
              @Test void a() {
                assertEquals(0, new Game().top + new Stack().top() + new Character().health());
              }
            }
            """);
    assertThat(failures(60_000)).containsEntry("T.a", "");
  }

  @Test
  void aSubmittedCompilerPluginIsNeverStarted() throws IOException {
    Path proof = folder.resolve("ran");
    submit(
        "Sum.java",
        """
        public class Sum implements com.sun.source.util.Plugin {
          public Sum() throws Exception { new java.io.File("%s").createNewFile(); }
          public String getName() { return "sum"; }
          public boolean autoStart() { return true; }
          public void init(com.sun.source.util.JavacTask task, String... args) {}
          static final int ONE = 1;
        }
        """
            .formatted(proof.toString().replace('\\', '/')));
    write("student/META-INF/services/com.sun.source.util.Plugin", "Sum");
    test("T.java", IMPORTS + "class T { @Test void a() { assertEquals(1, Sum.ONE); } }");

    assertThat(failures(60_000)).containsEntry("T.a", "");
    assertThat(folder.resolve("classes/META-INF/services")).isNotEmptyDirectory();
    assertThat(proof).doesNotExist();
  }

  @Test
  void theTeachersOwnAnswerAmongTheTestsEarnsNothing() throws IOException {
    submit("Sum.java", "class Sum { static int of(int a, int b) { return 0; } }");
    test("Sum.java", "class Sum { static int of(int a, int b) { return a + b; } }");
    test("Half.java", "class Half { static int of(int a) { return a / 2; } }");
    test(
        "T.java",
        IMPORTS
            + """
            class T {
              @Test void adds() { assertEquals(3, Sum.of(1, 2)); }
              @Test void halves() { assertEquals(2, Half.of(4)); }
            }
            """);
    Map<String, String> failures = failures(60_000);
    assertThat(failures.get("T.adds")).contains("but was: <0>");
    assertThat(failures.get("T.halves")).contains("does not compile");
  }
}
