package cabinet.tools.authoring;

import static cabinet.tools.authoring.Code.counter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.system.source.CompiledFolder;
import cabinet.system.source.SubmissionCompiler;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubmissionCompilerTest {
  @TempDir Path folder;

  private final List<Path> files = new ArrayList<>();

  private Path submit(String name, String text) throws IOException {
    Path file = Code.write(folder.resolve("student/" + name), text);
    files.add(file);
    return file;
  }

  private SubmissionCompiler.Compiled compile(Path main, String... wanted) throws IOException {
    return new SubmissionCompiler(folder.resolve("student"), main, files)
        .compile(Set.of(wanted), folder.resolve("classes"));
  }

  private static String title(SubmissionCompiler.Compiled compiled) {
    return CompiledFolder.load(compiled.folder()).info().title();
  }

  private static String names(String title) {
    return "class Names { static String title() { return \"" + title + "\"; } }";
  }

  @Test
  void onlyWhatTheChosenFileNeedsIsCompiled() throws IOException {
    submit("old/Names.java", names("Old"));
    submit("src/Scratch.java", "class Scratch { oops");
    submit("src/Game - Copy.java", counter("public class Game", "\"Copy\"", ""));
    submit("src/Deep.java", "class Deep { int x = " + "(".repeat(50_000));
    Path helper = submit("src/Names-1.java", names("New"));
    Path main = submit("src/Game.java.txt", counter("public class Game", "Names.title()", ""));

    SubmissionCompiler.Compiled compiled = compile(main);

    assertThat(title(compiled)).isEqualTo("New");
    assertThat(compiled.sources()).containsExactlyInAnyOrder(main, helper);
  }

  @Test
  void noActivityIsNeededAndNothingIsRun() throws IOException {
    Path main = submit("Sum.java", "class Sum { static { System.setProperty(\"ran\", \"\"); } }");
    submit("Other.java", "class Other {}");
    submit("Broken.java", "class Broken { int x = ; }");

    SubmissionCompiler.Compiled compiled = compile(main, "Other", "Broken", "Absent");

    assertThat(System.getProperty("ran")).isNull();
    assertThat(CompiledFolder.isAt(compiled.folder())).isFalse();
    assertThat(CompiledFolder.classes(compiled.folder())).containsOnlyKeys("Sum", "Other");
    assertThat(compiled.errors()).contains("\nBroken.java:1: error");
  }

  @Test
  void aProjectKeepsItsResources() throws IOException {
    Path main =
        submit("hw/src/main/java/a/Game.java", "package a;" + counter("class Game", "\"G\"", ""));
    Code.write(folder.resolve("student/hw/src/main/resources/a/level1.txt"), "#");

    assertThat(compile(main).folder().resolve("a/level1.txt")).hasContent("#");
  }

  @Test
  void submissionsThatAreCompiledAtOnceNeverSeeEachOther() throws Exception {
    Dice dice = new Dice(15);
    List<String> titles = new ArrayList<>();
    List<Callable<String>> jobs = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      String line = dice.pick(List.of("", "package hw;", "package a.b;"));
      titles.add("Title " + i);
      Path root = folder.resolve("student/" + i);
      Path main = submit(i + "/Game.java", line + counter("class Game", "Names.title()", ""));
      String name = dice.pick(List.of("Names.java", "Names (2).java", "lib/names.java"));
      List<Path> others = List.of(submit(i + "/" + name, line + names("Title " + i)));
      Path out = folder.resolve("out" + i);
      jobs.add(() -> title(new SubmissionCompiler(root, main, others).compile(Set.of(), out)));
    }
    ExecutorService threads = Executors.newFixedThreadPool(3);
    List<String> found = new ArrayList<>();
    for (Future<String> job : threads.invokeAll(jobs)) {
      found.add(job.get());
    }
    threads.shutdown();

    assertThat(found).isEqualTo(titles);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class A { Canvas canvas; } | import cabinet.api.scene.*;
          class A { Object o = Shape.Kind.RECT; } | import cabinet.api.scene.*;
          class A implements Session {} | import cabinet.api.*;
          class A { Object o = Color.RED; } | spelt Colour
          import cabinet.api.scene.Color; class A {} | spelt Colour
          import java.awt.Color; class A { cabinet.api.scene.Colour c = Color.RED; } | spelt Colour
          import java.awt.*; import cabinet.api.scene.*; class A { Canvas c; } | Remove the imports
          """)
  void aFirstHoursMistakeGetsAHint(String code, String hint) throws IOException {
    Path main = submit("A.java", code);
    assertThatThrownBy(() -> compile(main))
        .isInstanceOf(BadInput.class)
        .satisfies(e -> assertThat(e.getMessage().split("\nHint: ", 2)[1]).contains(hint));
  }

  @Test
  void anyOtherMistakeGetsNone() throws IOException {
    Path main = submit("A.java", "class A { Paddle paddle; int x = shape; }");
    assertThatThrownBy(() -> compile(main))
        .hasMessageContaining("Paddle")
        .hasMessageNotContaining("Hint");
  }
}
