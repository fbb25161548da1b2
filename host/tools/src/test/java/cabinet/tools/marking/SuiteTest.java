package cabinet.tools.marking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SuiteTest {
  private static final String SCRIPT =
      """
      # Going scores
      # four.
      @points 2.5
      @name Café
      @hint Add
      @hint four.
      @hidden
      go
      # then
      expect score > 3
      """;

  @TempDir Path folder;

  private Suite suite(String text) throws IOException {
    Files.writeString(folder.resolve("a.script"), text);
    return Suite.read(List.of(folder.toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
  void aScriptFromWindowsReadsLikeAnyOther(String charset) throws IOException {
    Files.write(folder.resolve("b.txt"), SCRIPT.replace("\n", "\r\n").getBytes(charset));
    assertThat(Suite.read(List.of(folder.toString())).tests())
        .containsExactly(
            new TestCase("b.txt", "Café", 2.5, true, "Going scores four.", "Add four."));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "go\n", "# expect score 1\n", "repeat 0 expect score 1\n"})
  void aScriptMustExpectSomething(String text) throws IOException {
    assertThat(suite(text).scripts().get(0).flaw()).endsWith("no expect line, so it tests nothing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "@points two|line 1: @points needs a number",
        "@hiden|Did you mean '@hidden'?",
        "@hidden no|needs no argument",
        "@name|needs some words",
        "go;@hidden|line 2: set-up lines",
        "go;wait soon|line 2: wait needs",
        "go;:kye up|line 2: unknown line ':kye'",
        ":click here|needs a position",
        "expect score|needs a fact and a value",
        "expect :hue(1,1) in [red, teal]|unknown hue 'teal'",
        ":compare|from 1 to 10000",
        ":compare 5 :text|needs a position",
        "repeat 2 :compare 5|cannot be repeated",
        ":check all|needs no argument"
      })
  void aTeachersMistakeIsFoundOnReading(String lines, String message) {
    assertThatThrownBy(() -> suite(lines.replace(';', '\n')))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll("a.script", message);
  }

  @Test
  void junitTestsFollowTheScriptsAndMayLieInPackages() throws IOException {
    String source =
        "import org.junit.jupiter.api.Test; class SumTest { @Test void adds() { Sum.of(1); } }";
    Path deep = Files.createDirectories(folder.resolve("course/week1"));
    Files.writeString(deep.resolve("SumTest.java"), source);
    Suite alone = Suite.read(List.of(folder.toString()));
    assertThat(alone.tests()).extracting(TestCase::id).containsExactly("SumTest.adds");
    assertThat(alone.needsActivity()).isFalse();

    Files.writeString(folder.resolve("SumTest.java"), source);
    assertThat(suite(SCRIPT).tests())
        .extracting(TestCase::id)
        .containsExactly("a.script", "SumTest.adds");
    Path plain = Files.writeString(deep.resolve("Sum.java"), "class Sum {}");
    assertThatThrownBy(() -> Suite.read(List.of(plain.toString())))
        .hasMessageEndingWith("holds no scripts and no JUnit tests");
  }

  @Test
  void aFolderStandsForItsScriptsInOrder() throws IOException {
    for (String name : List.of("b.txt", "a.script", "README", "notes.md", "._a.script", "b.txt~")) {
      Files.writeString(folder.resolve(name), SCRIPT);
    }
    Path empty = Files.createDirectory(folder.resolve("data"));
    assertThat(Suite.read(List.of(folder.toString())).tests())
        .extracting(TestCase::id)
        .containsExactly("a.script", "b.txt");
    assertThatThrownBy(() -> Suite.read(List.of(empty.toString())))
        .hasMessageContaining("holds no");
  }
}
