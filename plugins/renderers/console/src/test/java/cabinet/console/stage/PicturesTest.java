package cabinet.console.stage;

import static cabinet.console.stage.Stages.COLOUR;
import static cabinet.console.stage.Stages.paint;
import static cabinet.console.stage.Stages.pixel;
import static cabinet.console.stage.Stages.text;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.media.Image;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Node;
import cabinet.api.scene.Sprite;
import cabinet.console.cells.Grid;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Bitmaps and images. */
class PicturesTest {
  private static final int RED = 0xFF0000;
  private static final int GREEN = 0x00FF00;
  private static final int BLUE = 0x0000FF;
  private static final int OPAQUE = 0xFF000000;
  private static final Box UNIT = new Box(0, 0, 1, 1);
  private static final Sprite QUARTERS =
      Sprite.of(Image.of(2, 2, new int[] {OPAQUE | RED, OPAQUE | GREEN, OPAQUE | BLUE, 0}));

  @Test
  void aThinLineInAReducedBitmapKeepsOnePixelOnAnyGround() {
    Map<Character, Colour> palette = Map.of('r', Colour.rgb(RED), 'b', Colour.rgb(BLUE));
    for (String ground : List.of(".", "b")) {
      for (int at = 0; at < 30; at++) {
        List<String> level = new ArrayList<>(Collections.nCopies(30, ground.repeat(30)));
        level.set(at, "r".repeat(30));
        List<String> upright =
            Collections.nCopies(30, ground.repeat(at) + "r" + ground.repeat(29 - at));
        for (List<String> rows : List.of(level, upright)) {
          assertThat(pixels(4, Bitmap.of(new Box(0, 0, 4, 4), rows, palette)))
              .filteredOn(rgb -> rgb == RED)
              .hasSize(8);
        }
      }
    }
  }

  @Test
  void aBroadPartOfAReducedBitmapDoesNotGrow() {
    List<String> rows = Collections.nCopies(16, "wwwww...........");
    assertThat(text(2, 1, 1, Bitmap.of(new Box(0, 0, 2, 1), rows, Map.of('w', Colour.WHITE))))
        .isEqualTo("█\n");
  }

  @Test
  void anImageIsCrispAndTurnsClockwise() {
    assertThat(pixels(1, QUARTERS.at(UNIT))).containsExactly(RED, GREEN, BLUE, COLOUR.stage);
    assertThat(pixels(1, QUARTERS.rotated(90).at(UNIT)))
        .containsExactly(BLUE, RED, COLOUR.stage, GREEN);
    assertThat(pixels(4, QUARTERS.rotated(30).at(new Box(0.5, 0.5, 3, 3))))
        .containsOnly(RED, GREEN, BLUE, COLOUR.stage);
  }

  @Test
  void aReducedImageIsAveragedAndKeepsItsAlpha() {
    int[] stripes = IntStream.range(0, 16).map(i -> OPAQUE | (i % 2 == 0 ? RED : BLUE)).toArray();
    assertThat(pixels(1, Sprite.of(Image.of(4, 4, stripes)).at(UNIT))).containsOnly(0xB400B4);
    Node under = Sprite.of(Image.of(1, 1, new int[] {OPAQUE | BLUE})).at(UNIT);
    Node glass = Sprite.of(Image.of(1, 1, new int[] {0x80000000 | RED})).at(UNIT);
    assertThat(pixels(1, under, glass)).containsOnly(0x80007F);
  }

  @Test
  void glyphsAreTakenBeforeAnImage() {
    assertThat(text(1, 1, 1, QUARTERS.or(Glyphs.of(Colour.WHITE, "()")).at(UNIT)))
        .isEqualTo("()\n");
  }

  @Test
  void aScrollingMapHasNoSeams() {
    Sprite ground = Sprite.of(Image.of(1, 1, new int[] {OPAQUE | GREEN}));
    Random random = new Random(3);
    for (int trial = 0; trial < 60; trial++) {
      double side = trial % 2 == 0 ? 1 : 0.7 + random.nextDouble();
      double camera = 100 + random.nextInt(20) / 20.0;
      Node[] map =
          IntStream.range(0, 100)
              .mapToObj(
                  i -> {
                    int row = i / 10;
                    return ground.at(
                        new Box(
                            100 + i % 10 * side - camera, 100 + row * side - camera, side, side));
                  })
              .toArray(Node[]::new);
      assertThat(pixels(5, map)).containsOnly(GREEN);
    }
  }

  private static List<Integer> pixels(int side, Node... nodes) {
    Grid grid = paint(COLOUR, side, side, 1, nodes);
    return IntStream.range(0, 4 * side * side)
        .mapToObj(i -> pixel(grid, i % (2 * side), i / (2 * side)))
        .toList();
  }
}
