package cabinet.pixelart;

import static cabinet.pixelart.Studio.rows;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.scene.Target;
import cabinet.testkit.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The editor as a person meets it: keys, buttons, guides and the gallery. */
class EditorTest {
  @ParameterizedTest
  @CsvSource({"size, 50, 50", "size, 10, 10", "x, 100, 50", "y, 0, 50", "author, Sample, 0"})
  void theSheetHasItsTrueSizeOnceAMeasureIsGiven(String option, String value, double pixels) {
    Game game = Studio.withFiles().option("name", "flag").option(option, value).start();
    assertThat(game.scene().stage().pixelsPerUnit()).isEqualTo(pixels);
  }

  @Test
  void mirroredStrokesKeepAPictureSymmetrical() {
    Dice dice = new Dice(3);
    for (int round = 0; round < 10; round++) {
      Game game = Studio.flag().act("new 7,10 w", "mirror both");
      for (int step = 0; step < 12; step++) {
        String kind = dice.pick(List.of("paint", "line", "line", "rectangle", "fill"));
        String code = dice.pick(List.of("r", "b"));
        game.act(kind + " " + dice.nextInt(7) + "," + dice.nextInt(10) + " " + code);
      }
      String drawn = rows(game);
      assertThat(drawn).containsAnyOf("r", "b");
      assertThat(rows(game.act("flip horizontal"))).isEqualTo(drawn);
      assertThat(rows(game.act("flip vertical"))).isEqualTo(drawn);
    }
  }

  @Test
  void theButtonsUndoAndRedoAStrokeUnderTheMirrorThatItHad() {
    Game game = Studio.flag().click("Mirror").act("paint 0,0 b", "mirror off", "paint 1,0 b");
    assertThat(rows(game.click("Undo"))).isEqualTo("brrb/rwwr/rwrw");
    assertThat(rows(game.click("Undo").click("Redo").click("Redo"))).isEqualTo("brrb/bwwr/rwrw");
  }

  @Test
  void theChartAddsAColourOnceOrChangesTheBrush() {
    Game game = Studio.flag().press("c").click("Swatch", 4, 8).expect("palette.a #00ff00");
    game.press("c").click("Swatch", 4, 0).expect("palette.length 4");
    game.press("c").rightClick("Swatch", 16, 0).expect("palette.r #000000");
    assertThat(game.act("undo").expect("palette.r #ff0000").scene().prompt()).isEmpty();
  }

  @Test
  void escCancelsAQuestionAndWhatWasTyped() {
    Game game = Studio.flag().press("z", "9", "esc");
    assertThat(game.scene().prompt()).isEmpty();
    assertThat(rows(game.press("z", "2", "enter"))).isEqualTo("rr/rw");
  }

  @Test
  void ctrlSAsksForANameOnlyIfThereIsNone() {
    Game game = Game.of(new PixelArt()).start().act("ask new", "enter 1,2");
    game.press("ctrl-s").act("enter dot", "paint 0,0 k").press("ctrl-s");
    assertThat(new String(game.file("dot.txt"), UTF_8)).isEqualTo("k.\n");
  }

  @Test
  void noneIsChequeredAndClearInASpriteWhileASpaceIsTheSheet() throws IOException {
    Game game =
        Game.of(new PixelArt())
            .file("x.txt", "n r")
            .file("x_palette.txt", "n:none\nr:#123456")
            .option("name", "x")
            .start()
            .expect(":colour(2.7,2.2) #e2e4eb")
            .expect(":colour(3.7,2.2) #ffffff")
            .act("sprite out");
    BufferedImage sprite = ImageIO.read(new ByteArrayInputStream(game.file("out.png")));
    assertThat(List.of(sprite.getWidth(), sprite.getHeight())).containsExactly(3, 1);
    assertThat(sprite.getRGB(0, 0, 3, 1, null, 0, 3)).containsExactly(0, 0, 0xFF123456);
  }

  @Test
  void onlyANewPictureStartsWithTheGrid() {
    Game game = Studio.flag().expect(":colour(3.02,2.5) #ff0000");
    game.press("g").expect(":colour(3.02,2.5) != #ff0000").press("g");
    game.act("ask new", "enter 2", "fill 0,0 r").expect(":colour(3.02,2.5) != #ff0000");
  }

  @Test
  void theGalleryOffersTheLatestPicturesFirst() {
    Game game = Studio.flag();
    for (String name : List.of("a", "b", "c", "d", "fox", "e", "b")) {
      game.act("colour r #12" + name.charAt(0), "save " + name);
    }
    assertThat(offered(game.press("o")))
        .containsExactly("new picture", "b", "e", "fox", "d", "c", "a", "more");
    assertThat(offered(game.click("more")))
        .containsExactly("cactus", "lighthouse", "rocket", "toadstool", "more");
    game.click("more").click("c").expect("palette.r #1122cc");
  }

  @Test
  void theMostColourfulPicturesStillFitInMemory() {
    Game game = Studio.flag().act("new 24,24 r");
    for (int square = 0; square < 24 * 24; square++) {
      char code = (char) ('一' + square);
      game.act(
          "colour " + code + " #" + (100_000 + square),
          "paint " + square / 24 + "," + square % 24 + " " + code);
    }
    for (int copy = 0; copy < 7; copy++) {
      game.act("save " + copy + "x".repeat(1000));
    }
    assertThat(offered(game.press("o"))).filteredOn(name -> name.startsWith("…")).hasSize(6);
  }

  private static List<String> offered(Game game) {
    return game.scene().stage().nodes().stream()
        .filter(Target.class::isInstance)
        .map(node -> ((Target) node).label())
        .toList();
  }
}
