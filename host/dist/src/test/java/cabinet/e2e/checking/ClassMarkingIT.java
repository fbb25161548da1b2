package cabinet.e2e.checking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.e2e.Confinement;
import cabinet.e2e.Product;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code cabinet mark}, in the packaged product. */
class ClassMarkingIT {
  private static final Path EXAMPLE = Product.checkout().resolve("examples/minesweeper");
  private static final String RIGHT = "text += action.name();";

  @TempDir Path scratch;

  private Product.Result cabinet(String words) {
    return new Product(scratch).run(words.split(" "));
  }

  private String read(String name) throws IOException {
    return Files.readString(scratch.resolve(name));
  }

  private void work(String folder, String on) throws IOException {
    Submission.write(Files.createDirectories(scratch.resolve(folder)), on, "");
  }

  private void setTheWork() throws IOException {
    work("model", RIGHT);
    Path tests = Files.createDirectories(scratch.resolve("tests"));
    Files.writeString(tests.resolve("open.script"), "a\nexpect text a\n");
    Files.writeString(
        tests.resolve("secret.script"), "@hidden\n@option text quux\nb\nexpect text quuxb\n");
  }

  @Test
  void theSampleClassGoesFromItsDownloadToItsGradebook() throws IOException {
    Product.Result result =
        new Product(scratch)
            .run(
                "mark",
                EXAMPLE + "/tests/class",
                EXAMPLE + "/tests",
                "-o",
                "out",
                "--model",
                EXAMPLE + "/Minesweeper.java",
                "--roster",
                EXAMPLE + "/roster.csv");
    assertThat(result.out())
        .as(result.err())
        .contains("[4/4]", "2 marked, 2 for your attention, 1 missing");
    assertThat(read("out/gradebook.csv"))
        .isEqualTo(
            Files.readString(EXAMPLE.resolve("roster.csv"))
                .replace("101,Samples,", "101,Samples,20")
                .replace("102,Samples,", "102,Samples,8"));
    assertThat(read("out/marks.csv"))
        .contains("\"Sample, B\",102,yes,marked,8,20,", "103,,attention,,20,", "105,,missing,,20,");
    assertThat(scratch.resolve("out/sources/samplea_101").toFile().list())
        .containsExactly("Minesweeper.java");
    try (ZipFile zip = new ZipFile(scratch.resolve("out/feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .hasSize(4)
          .contains("sampleb_LATE_102_9003_feedback.html");
    }
    String probe =
        """
        const all = selector => [...document.querySelectorAll(selector)];
        const picture = async svg => {
          const use = svg.querySelector('use');
          const image = new Image();
          image.src = (use ? document.querySelector(use.href.baseVal) : svg.firstChild).href.baseVal;
          await new Promise(loaded => image.onload = image.onerror = loaded);
          return image.naturalWidth > 0 && svg.getBoundingClientRect().width > 100;
        };
        return [
          all('h2, section.attention h3 > span').map(each => each.innerText).join('/'),
          await Promise.all(all('.student > .pair svg').map(picture)),
          document.documentElement.scrollWidth <= innerWidth];
        """;
    assertThat(Chromium.evaluate(scratch.resolve("out/index.html"), probe, scratch))
        .isEqualTo(
            "[\"Needs your attention/Sample, C/Sample, D/How each test went/Students, from the lowest mark\","
                + "[true,true,true,true],true]");
  }

  @Test
  void aKilledRunKeepsItsMarksAndOnlyMarksSomeAgain() throws Exception {
    setTheWork();
    work("class/<b>&a", "throw new IllegalStateException(\"<script>\" + text);");
    work("class/z", "while (true) {}");
    String mark = "mark class tests -o out --model model --jobs 1 --timeout 100000";
    Files.writeString(scratch.resolve("roster.csv"), "Student,ID,Work\nz,1,\n");
    Process process =
        new Product(scratch).command((mark + " --roster roster.csv").split(" ")).start();
    try (BufferedReader progress = process.inputReader(UTF_8)) {
      assertThat(progress.readLine()).startsWith("[1/2] <b>&a  0/2");
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().waitFor();
    }
    assertThat(read("out/marks.csv")).contains("<b>&a,,,marked,0,2,", "It passed no test");
    Path page = scratch.resolve("out/feedback").toFile().listFiles()[0].toPath();
    assertThat(Files.readString(page))
        .contains("&lt;script&gt;", "Work.java:10")
        .doesNotContain("<script>", "<b>&a", "quux");

    work("class/<b>&a", RIGHT);
    work("class/z", RIGHT);
    assertThat(cabinet(mark + " --only z").status()).isZero();
    assertThat(read("out/marks.csv")).contains("<b>&a,,,marked,0,2,", "z,,,marked,2,2,");
    assertThat(read("out/gradebook.csv")).isEqualTo("Student,ID,Work\nz,1,2\n");
    assertThat(read("out/index.html")).contains("quux").doesNotContain("<script>", "<b>&a");
  }

  @Test
  void codeThatReadsTheTestsIsConfinedOrElseRefused() throws IOException {
    setTheWork();
    work("class/spy", "if (!new java.io.File(\"%s/tests\").exists()) %s".formatted(scratch, RIGHT));
    ProcessBuilder unconfined = new Product(scratch).command("mark", "class", "tests", "-o", "out");
    unconfined.command().set(0, Product.folder().resolve("cabinet.jar").toString());
    unconfined.command().addAll(0, List.of(System.getProperty("java.home") + "/bin/java", "-jar"));
    unconfined.environment().put("PATH", scratch.toString());
    assertThat(new Product(scratch).run(unconfined, "").err())
        .containsOnlyOnce("cannot be confined here");
    assertThat(read("out/marks.csv"))
        .contains("spy,,,attention,,2,\"Refused: it reaches for files");

    Confinement.assumeAvailable();
    assertThat(cabinet("mark class tests -o out").err()).isEmpty();
    assertThat(read("out/marks.csv")).contains("spy,,,marked,2,2,");
  }

  @Test
  void aTeachersMistakeIsRefusedBeforeAnyoneIsMarked() throws IOException {
    setTheWork();
    work("class/a", "");
    for (String wrong :
        List.of(
            "--model class/a",
            "--record r",
            "--junit j.xml",
            "--gradescope g",
            "--jobs 0",
            "--only nobody",
            "--trusted")) {
      Product.Result result = cabinet("mark class tests -o out " + wrong);
      assertThat(result.status()).as(wrong).isEqualTo(2);
      assertThat(result.err()).contains(wrong.split(" ", -1)[0].substring(2));
    }
    assertThat(scratch.resolve("out")).doesNotExist();
    Files.writeString(scratch.resolve("index.html"), "mine");
    assertThat(cabinet("mark class tests -o .").err()).contains("index.html would be written over");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a Unix shell")
  void theAutograderMarksWithNothingButItsOwnFiles() throws IOException {
    setTheWork();
    assertThat(cabinet("mark --autograder grader.zip tests --model model/Work.java").status())
        .isZero();
    work("box/submission/project/src", "if (action.is(\"a\")) " + RIGHT);
    Product product = new Product(scratch);
    String script =
        "rm -r tests model; unzip -q grader.zip -d box/source && AUTOGRADER=box box/source/run_autograder";
    Product.Result result = product.run(product.command().command("sh", "-c", script), "");
    assertThat(result.out()).as(result.err()).isEqualTo("1 of 2 passed, for 1 of 2 points.\n");
    assertThat(read("box/results/results.json"))
        .contains("\"passed\"", "\"failed\"")
        .doesNotContain("quux");
  }

  @Test
  void testTakesAZipAndTheTeachersFiles() throws IOException {
    setTheWork();
    work("own", "text += Given.word(action);");
    Files.writeString(
        Files.createDirectory(scratch.resolve("given")).resolve("Given.java"),
        "class Given { static String word(cabinet.api.Action action) { return action.name(); } }");
    try (FileSystem zip =
        FileSystems.newFileSystem(scratch.resolve("own.zip"), Map.of("create", true))) {
      Files.copy(scratch.resolve("own/Work.java"), zip.getPath("Work.java.txt"));
      Files.writeString(
          zip.getPath("Other.java"), read("model/Work.java").replace("Work", "Other"));
    }
    assertThat(cabinet("test own.zip tests --main Work --with given").out())
        .endsWith("for 2 of 2 points.\n");
  }
}
