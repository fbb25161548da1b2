package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.media.Image;
import cabinet.api.render.Frame;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Sprite;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImageTest {
  private static final int RED = 0xFFFF0000;
  private static final int GREEN = 0xFF00FF00;
  private static final int BLUE = 0xFF0000FF;
  private static final int STAGE = Theme.DARK.argb(Colour.STAGE);
  private static final Box ALL = new Box(0, 0, 10, 10);
  private static final Sprite QUARTERS = Sprite.of(Image.of(2, 2, new int[] {RED, GREEN, BLUE, 0}));

  @Test
  void anEnlargedImageHasOnlyItsOwnColours() {
    assertThat(pixels(shown(101, QUARTERS.at(ALL)))).containsOnly(RED, GREEN, BLUE, STAGE);
  }

  @Test
  void aReducedImageIsAveragedWithoutTheColourOfWhatIsTransparent() {
    int[] stripes = IntStream.range(0, 200 * 200).map(i -> i % 2 == 0 ? RED : 0x0000FF00).toArray();
    Node under = Sprite.of(Image.of(1, 1, new int[] {BLUE})).at(ALL);
    assertThat(pixels(shown(100, under, Sprite.of(Image.of(200, 200, stripes)).at(ALL))))
        .containsOnly(0xFF80007F);
  }

  @Test
  void aRotationByQuartersIsTheTurnedImage() {
    for (int quarters = 1; quarters < 4; quarters++) {
      assertThat(pixels(shown(100, QUARTERS.rotated(90.0 * quarters).at(ALL))))
          .isEqualTo(pixels(shown(100, QUARTERS.turned(quarters).at(ALL))));
    }
  }

  @Test
  void aLongImageKeepsItsAreaAtAnyAngle() {
    Sprite plank = Sprite.of(Image.of(4, 1, new int[] {RED, RED, RED, RED}));
    for (int degrees = -170; degrees < 180; degrees += 25) {
      int[] pixels = pixels(shown(100, plank.rotated(degrees).at(new Box(1, 4, 8, 2))));
      int ground = STAGE >> 16 & 0xFF;
      double red = Arrays.stream(pixels).map(argb -> (argb >> 16 & 0xFF) - ground).sum();
      assertThat(red / (0xFF - ground)).isBetween(1590.0, 1610.0);
    }
  }

  @Test
  void aScrollingMapMovesAsOnePicture() {
    Random random = new Random(2);
    Sprite tile = Sprite.of(Image.of(7, 7, random.ints(49).map(rgb -> rgb | 0xFF000000).toArray()));
    BufferedImage still = map(tile, 0);
    for (int trial = 0; trial < 12; trial++) {
      double camera = random.nextInt(44) / 22.0;
      int shift = (int) Math.ceil(11 * camera - 0.501);
      assertThat(pixels(map(tile, camera).getSubimage(5, 5, 80, 80)))
          .isEqualTo(pixels(still.getSubimage(5 + shift, 5 + shift, 80, 80)));
    }
  }

  @Test
  void whatSticksOutOfTheStageIsClipped() {
    Canvas canvas = new Canvas();
    canvas.stage(10, 10);
    canvas.add(QUARTERS.rotated(10).at(ALL.inset(-50)));
    BufferedImage image = Shot.of(Frame.of("", canvas.scene()), 600, 400).image();
    assertThat(pixels(image)).contains(RED);
    assertThat(pixels(image.getSubimage(0, 100, 100, 200)))
        .containsOnly(Theme.DARK.argb(Colour.BACKGROUND));
  }

  /** Returns a map at 11 pixels to a tile, in a window that has a little room to spare. */
  private static BufferedImage map(Sprite tile, double camera) {
    Canvas canvas = new Canvas();
    canvas.stage(10, 10);
    canvas.fillWindow();
    canvas.camera(new Point(5 + camera, 5 + camera), new Box(0, 0, 13, 13));
    for (int row = 0; row < 13; row++) {
      for (int col = 0; col < 13; col++) {
        canvas.add(tile.at(new Box(col, row, 1, 1)));
      }
    }
    return Shot.of(Frame.of("", canvas.scene()), 114, 114).image();
  }

  private static BufferedImage shown(int side, Node... nodes) {
    Canvas canvas = new Canvas();
    canvas.stage(10, 10);
    canvas.fillWindow();
    canvas.addAll(List.of(nodes));
    return Shot.of(Frame.of("", canvas.scene()), side, side).image();
  }

  private static int[] pixels(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
