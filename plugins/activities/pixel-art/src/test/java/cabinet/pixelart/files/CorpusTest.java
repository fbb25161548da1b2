package cabinet.pixelart.files;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.TextFiles;
import cabinet.pixelart.PixelArt;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import cabinet.testkit.Game;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIfEnvironmentVariable(
    named = "CABINET_CORPUS",
    matches = ".+",
    disabledReason = "CABINET_CORPUS is not set")
class CorpusTest {
  private static Path file(String name) {
    return Path.of(System.getenv("CABINET_CORPUS"), name);
  }

  @ParameterizedTest
  @ValueSource(strings = {"frisky", "mario", "pig", "portrait", "steve", "whale"})
  void studentsPicturesOpen(String name) throws IOException {
    Path pattern = file("pixel/" + name + ".txt");
    Game game =
        Game.of(new PixelArt())
            .file("x.txt", Files.readAllBytes(pattern))
            .file("x_palette.txt", Files.readAllBytes(file("pixel/" + name + "_palette.txt")))
            .option("name", "x")
            .start();
    assertThat(game.strings("pattern").stream().map(String::stripTrailing))
        .containsExactlyElementsOf(
            Files.readString(pattern).stripTrailing().lines().map(String::stripTrailing).toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Named_Colors.gpl",
        "Tango.gpl",
        "db32.gpl",
        "pear36-sep-rn.gpl",
        "pear36.hex",
        "pear36-transparency.hex"
      })
  void publishedPalettesGiveTheirColours(String name) throws IOException {
    Palette palette =
        PaletteFile.read(name, TextFiles.decode(Files.readAllBytes(file("palettes/" + name))));
    List<String> expected =
        Files.readAllLines(file("palettes/" + name + ".expected")).stream()
            .map(rgba -> rgba.charAt(6) < '8' ? null : "#" + rgba.substring(0, 6))
            .toList();
    assertThat(palette.entries().stream().map(entry -> entry.ink().hex()))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void everyTkNameHasItsValue() throws IOException {
    List<String> lines = Files.readAllLines(file("tk-colours.tsv"));
    assertThat(lines).hasSize(782);
    for (String line : lines) {
      String[] cells = line.split("\t", -1);
      assertThat(Ink.parse(cells[0]).map(Ink::hex)).as(line).contains(cells[1]);
    }
  }
}
