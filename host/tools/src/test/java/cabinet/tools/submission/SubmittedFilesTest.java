package cabinet.tools.submission;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmittedFilesTest {
  @TempDir Path folder;

  private static SubmittedFiles read(Object... files) {
    return SubmittedFiles.of(Zips.uploads(files));
  }

  @Test
  void zipsOpenAsFoldersWithoutTheirClutter() throws IOException {
    byte[] inner = Zips.of("./src\\Zoë.java", "x", "__MACOSX/._a", "", ".idea/x.xml", "");
    assertThat(read("a.ZIP", Zips.of("b.zip", inner)).files())
        .containsOnlyKeys("a.ZIP/b.zip/src/Zoë.java");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "a/../../x", "/x", "C:\\x", "..\\x", ".git/../../x"})
  void aNameThatClimbsOutIsRefused(String name) {
    assertThatThrownBy(() -> read("a.zip", Zips.of(name, ""))).hasMessageContaining("climbs out");
  }

  @Test
  void aZipThatSwellsIsRefusedEvenIfItLiesAboutItsSize() {
    Upload.Content zeros = () -> new ByteArrayInputStream(new byte[65 << 20]);
    assertThatThrownBy(
            () -> SubmittedFiles.of(List.of(new Upload("z", Upload.Kind.ZIP_ENTRY, 1, zeros))))
        .hasMessageContaining("limit of 64 MiB");
  }

  @Test
  void zipsNestOnlySoDeep() throws IOException {
    byte[] zip = Zips.of("Game.java", "");
    for (int depth = 1; depth < 4; depth++) {
      zip = Zips.of("z.zip", zip);
    }
    assertThat(read("z.zip", zip).files()).hasSize(1);
    byte[] deeper = Zips.of("z.zip", zip);
    assertThatThrownBy(() -> read("z.zip", deeper)).hasMessageContaining("limit of 4");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
  void aLinkIsNeverFollowed() throws IOException {
    Path own = Files.createDirectory(folder.resolve("own"));
    Files.createSymbolicLink(
        own.resolve("Game.java"), Files.writeString(folder.resolve("Model.java"), "secret"));
    SubmittedFiles files = SubmittedFiles.at(own);
    assertThat(files.files()).isEmpty();
    assertThat(files.notes()).containsExactly("Game.java is a link, and was not followed.");
  }

  @Test
  void aDamagedZipCostsOnlyItself() throws IOException {
    Random random = new Random(1);
    byte[] whole = Zips.of("src/Game.java", "class Game {}", "b.txt", "words");
    for (int round = 0; round < 300; round++) {
      byte[] damaged = whole.clone();
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      try {
        assertThat(read("a.zip", damaged, "Loose.java", "").files()).containsKey("Loose.java");
      } catch (BadInput e) {
        assertThat(e).hasMessageStartingWith("Refused: ");
      }
    }
  }

  @Test
  void anyNameStaysInItsFolder() {
    Random random = new Random(2);
    for (int round = 0; round < 500; round++) {
      StringBuilder name = new StringBuilder();
      random.ints(random.nextInt(90), 0, 8).forEach(i -> name.append("../\\:a\0é".charAt(i)));
      Path place = FileNames.under(folder, name.toString());
      assertThat(place.normalize().startsWith(folder) && !place.normalize().equals(folder))
          .as("%s", name)
          .isTrue();
    }
  }
}
