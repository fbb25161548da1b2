package cabinet.pixelart;

import static cabinet.pixelart.Studio.message;
import static cabinet.pixelart.Studio.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.scene.Prompt;
import cabinet.pixelart.files.Bundled;
import cabinet.testkit.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningTest {
  @Test
  void withNoNameItAsksForOneAndListsTheBundledPictures() {
    Game game = Studio.withFiles().option("author", "Cabinet").start();
    assertThat(game.scene().prompt()).contains(new Prompt("Enter a name: ", false));
    assertThat(game.scene().description().get(0)).contains(Bundled.NAMES);
    assertThat(game.scene().title()).isEqualTo("Pixel art by Cabinet");
    game.act("enter flag")
        .expect("palette {\"r\":\"#ff0000\",\"w\":\"#ffffff\",\"b\":\"#0000ff\"}");
    assertThat(game.scene().prompt()).isEmpty();
    assertThat(rows(game.act("undo"))).isEqualTo("rrrr/rwwr/rwrw");
  }

  @ParameterizedTest
  @ValueSource(strings = {"art/x", "art/x.txt", "art/x_palette.txt", "\"art/x.txt\""})
  void aNameMayHaveAFolderOrBeEitherFile(String name) {
    Game game =
        Game.of(new PixelArt()).file("art/x.txt", "a").file("art/x_palette.txt", "a:none").start();
    game.act("enter " + name).expect("pattern [\"a\"]").expect("palette {\"a\":null}");
  }

  @Test
  void aMissingFileIsBadInputOrThePromptAgain() {
    assertThatThrownBy(() -> Studio.withFiles().option("name", "flga").start())
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("flga.txt");
    Game game = Studio.withFiles().file("odd.txt", "r").start().act("enter odd");
    assertThat(message(game)).contains("odd_palette.txt");
    assertThat(game.scene().prompt()).isPresent();
  }

  @Test
  void bundledPicturesOpenUnlessAFileHasTheirName() {
    for (String name : Bundled.NAMES) {
      assertThat(Game.of(new PixelArt()).option("name", name).start().strings("pattern"))
          .hasSize(16);
    }
    Game own = Studio.withFiles().file("fox.txt", "f").file("fox_palette.txt", "f:tan").start();
    assertThat(rows(own.act("enter fox"))).isEqualTo("f");
  }

  @Test
  void anotherPaletteServesOpenedAndNewPictures() {
    Game game =
        Game.of(new PixelArt())
            .file("x.txt", "ab")
            .file("p.hex", "102030\nffffff00")
            .option("palette", "p.hex")
            .start();
    assertThat(rows(game.act("new 1,3 b"))).isEqualTo("bbb");
    game.act("enter x").expect("pattern [\"ab\"]").expect("palette {\"a\":\"#102030\",\"b\":null}");
    assertThat(rows(game.act("undo"))).isEqualTo("bbb");
  }

  @Test
  void savedFilesKeepTheirColourNamesAndOpenAgain() {
    Game game =
        Studio.flag().act("colour 🌲 Forest Green", "paint 0,0 🌲", "resize 4,5", "save out");
    assertThat(new String(game.file("out.txt"), UTF_8)).isEqualTo("🌲rrr.\nrwwr.\nrwrw.\n.....\n");
    assertThat(new String(game.file("out_palette.txt"), UTF_8))
        .isEqualTo(Studio.PALETTE + "🌲:Forest Green\n.:none\n");
    Object palette = game.fact("palette");
    assertThat(rows(game.act("enter flag", "enter out"))).isEqualTo("🌲rrr./rwwr./rwrw./.....");
    assertThat(game.fact("palette")).isEqualTo(palette);
  }

  @Test
  void itSaysWhenThePictureDiffersFromItsFiles() {
    Game game = Studio.flag();
    assertThat(game.scene().status()).doesNotContain("unsaved");
    assertThat(game.act("paint 0,0 b").scene().status()).contains("unsaved");
    assertThat(game.act("ask save", "enter").scene().status()).doesNotContain("unsaved");
    assertThat(game.act("undo").scene().status()).contains("unsaved");
    assertThat(game.act("redo").scene().status()).doesNotContain("unsaved");
  }
}
