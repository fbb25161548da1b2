package cabinet.tools.authoring;

import static cabinet.tools.authoring.Code.counter;
import static cabinet.tools.authoring.Code.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.system.plugins.Catalogue;
import cabinet.system.source.Sources;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.SourceVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourcesTest {
  private static final String READS_NAME =
      """
      class Names {
        static String read() {
          javax.imageio.ImageIO.getUseCache();
          return new java.util.Scanner(Names.class.getResourceAsStream("name.txt")).nextLine();
        }
      }
      """;

  @TempDir Path folder;

  private static String title(Path path) {
    return new Sources(path).compile().activity().info().title();
  }

  private String packedTitle(Path path) throws IOException {
    Path jar = Files.write(folder.resolve(".packed.jar"), Packer.pack(new Sources(path)));
    Catalogue catalogue = Catalogue.of(jar, folder.resolve(".cache"));
    assertThat(catalogue.problems()).isEmpty();
    return catalogue.activities().get(0).title();
  }

  @Test
  void anOldCopyBesideAHelperDoesNotTakeItsPlace() throws IOException {
    write(folder.resolve("Names.java"), "class Names { static String title = \"New\"; }");
    write(folder.resolve("Names.old.java"), "class Names { static String title = \"Old\"; }");

    assertThat(title(write(folder.resolve("A.java"), counter("class A", "Names.title", ""))))
        .isEqualTo("New");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,false", "ISO-8859-1,false"})
  void aFileReadsAsItWasSavedWhateverItIsCalled(String encoding, boolean mark) throws IOException {
    String text = (mark ? "\uFEFF" : "") + counter("public class Cafe", "\"Café\"", "");
    Path file = folder.resolve("Cafe (1).java");
    Files.write(file, text.replace("\n", "\r\n").getBytes(Charset.forName(encoding)));
    assertThat(title(file)).isEqualTo("Café");
    assertThat(packedTitle(file)).isEqualTo("Café");
  }

  @Test
  void aFileBringsWhatItUsesAndNoOtherNeighbour() throws IOException {
    Path file = write(folder.resolve("One.java"), counter("public class One", "Names.read()", ""));
    write(folder.resolve("Names.java"), READS_NAME);
    write(folder.resolve("name.txt"), "From a file");
    write(folder.resolve("diary.txt"), "private");
    write(folder.resolve("Broken.java"), "class {");
    assertThat(title(file)).isEqualTo("From a file");
    assertThat(packedTitle(file)).isEqualTo("From a file");
    assertThat(new Sources(file).compile().resources()).containsOnlyKeys("name.txt");
  }

  @Test
  void aFileBringsTheImagesWhoseNamesItPutsTogether() throws IOException {
    String uses = "String s = \"tile\" + count + \".png\" + \"sounds/step%d.wav\";";
    Path file = write(folder.resolve("One.java"), counter("class One", "\"One\"", uses));
    for (String name : List.of("tile1.png", "holiday.png", "sounds/step2.wav", "sounds/memo.wav")) {
      write(folder.resolve(name), "");
    }
    assertThat(new Sources(file).compile().resources())
        .containsOnlyKeys("tile1.png", "sounds/step2.wav");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "src/", "src/main/java/p/"})
  void aResourceBesideTheSourceIsBesideTheClassInAnyLayout(String place) throws IOException {
    String text = "package p;" + counter("public class One", "Names.read()", "") + READS_NAME;
    Path file = write(folder.resolve(place + "One.java"), text);
    write(folder.resolve(place + "name.txt"), "Beside");
    assertThat(List.of(title(file), title(folder), packedTitle(folder))).containsOnly("Beside");
  }

  @Test
  void aFileInAPackageFindsOtherPackages() throws IOException {
    String text = "/* x */ // y\npackage a.b;" + counter("public class One", "a.c.Name.IT", "");
    Path file = write(folder.resolve("a/b/One.java"), text);
    write(
        folder.resolve("a/c/Name.java"),
        "package a.c; public class Name { public static String IT = \"Far\"; }");
    assertThat(title(file)).isEqualTo("Far");
    assertThat(packedTitle(file)).isEqualTo("Far");
  }

  @Test
  void aFolderLeavesOutTestsAndBuildOutput() throws IOException {
    write(folder.resolve("One.java"), counter("public class One", "\"One\"", ""));
    write(folder.resolve("OneTest.java"), "import org.junit.Test;\nclass OneTest {}");
    for (String junk : List.of("target/Old.java", "tests/T.java", ".git/X.java", "._One.java")) {
      write(folder.resolve(junk), "junk");
    }
    write(folder.resolve("levels/1.txt"), "");
    assertThat(title(folder)).isEqualTo("One");
    assertThat(new Sources(folder).compile().resources()).containsOnlyKeys("levels/1.txt");
  }

  @Test
  void anErrorReadsAsJavacsDoes() throws IOException {
    Path file = write(folder.resolve("Bad.java"), "class Bad {\n  int x = 1\n}\n");
    assertThatThrownBy(() -> title(file))
        .isInstanceOf(BadInput.class)
        .hasMessageEndingWith(
            String.join(
                System.lineSeparator(),
                file + ":2: error: ';' expected",
                "  int x = 1",
                "           ^",
                "1 error"));
  }

  @Test
  void thereMustBeExactlyOneActivityThatCanBeCreated() throws IOException {
    Path none = write(folder.resolve("None.java"), "class None {}");
    assertThatThrownBy(() -> title(none)).hasMessageContaining("has no class that implements");
    String needy =
        counter("class A", "\"A\"", "").replace("  public Info", "A(int x) {} public Info");
    Path first = write(folder.resolve("A.java"), needy);
    assertThatThrownBy(() -> title(first)).hasMessageContaining("constructor with no arguments");
    write(folder.resolve("B.java"), counter("class B", "\"B\"", ""));
    assertThatThrownBy(() -> title(folder)).hasMessageContaining("the activities A and B");
  }

  @Test
  void packingKeepsTheAuthorsOwnModuleAndGivesTheSameBytesTwice() throws IOException {
    write(folder.resolve("p/One.java"), "package p;" + counter("public class One", "\"One\"", ""));
    write(
        folder.resolve("module-info.java"),
        "module my.own { requires cabinet.api; provides cabinet.api.Activity with p.One; }");
    byte[] jar = Packer.pack(new Sources(folder));
    assertThat(Packer.pack(new Sources(folder))).isEqualTo(jar);
    Path file = Files.write(folder.resolve("one.jar"), jar);
    assertThat(java.lang.module.ModuleFinder.of(file).find("my.own")).isPresent();
  }

  @ParameterizedTest
  @ValueSource(strings = {"2048", "game", "switch", "cell", "string", "Über_spiel", "java"})
  void aNewProjectCompilesWhateverItsName(String name) {
    new Project(folder.resolve(name)).write();
    assertThat(new Sources(folder.resolve(name)).compile().activity().info().id()).isEqualTo(name);
  }

  @Test
  void aNewProjectNeverTouchesWhatIsThere() throws IOException {
    Path notes = write(folder.resolve("mine/README.md"), "mine");
    assertThatThrownBy(() -> new Project(notes.getParent()).write())
        .hasMessageContaining("already exists");
    assertThat(notes).hasContent("mine");
    assertThatThrownBy(() -> new Project(folder.resolve("a&b"))).isInstanceOf(BadInput.class);
  }

  @Test
  void anyNameGivesLegalJavaNames() {
    Dice dice = new Dice(1);
    List<String> pieces = List.of("", "int", "_", "-", "9", "é", "蛇", "do", "null", "A", "$", ".");
    for (int i = 0; i < 2000; i++) {
      String name = dice.pick(pieces) + dice.pick(pieces) + dice.pick(pieces);
      assertThat(List.of(JavaNames.packageFor(name), JavaNames.classFor(name)))
          .as(name)
          .allMatch(word -> SourceVersion.isName(word) && word.matches("\\w+"));
    }
  }
}
