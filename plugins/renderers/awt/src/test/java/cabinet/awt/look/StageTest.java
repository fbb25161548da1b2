package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Theme;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StageTest {
  private static final int SIDE = 23;

  private static Colour colour(int row, int col) {
    return Colour.rgb(200, row * 8, col * 8);
  }

  /** Returns a grid whose every square has a colour of its own. */
  private static Canvas grid(String kind) {
    Canvas canvas = new Canvas();
    canvas.stage(SIDE, SIDE);
    List<String> rows = new ArrayList<>();
    Map<Character, Colour> palette = new HashMap<>();
    for (int row = 0; row < SIDE; row++) {
      StringBuilder codes = new StringBuilder();
      for (int col = 0; col < SIDE; col++) {
        Box box = new Box(col, row, 1, 1);
        codes.append((char) ('a' + row * SIDE + col));
        palette.put(codes.charAt(col), colour(row, col));
        if (kind.equals("shapes")) {
          canvas.add(Shape.rect(box, colour(row, col)));
        } else if (kind.equals("tiles")) {
          canvas.add(Sprite.of(Shape.rect(0, 0, 1, 1, colour(row, col))).at(box));
        }
      }
      rows.add(codes.toString());
    }
    if (kind.equals("bitmap")) {
      canvas.add(Bitmap.of(new Box(0, 0, SIDE, SIDE), rows, palette));
    }
    return canvas;
  }

  @ParameterizedTest
  @ValueSource(strings = {"shapes", "tiles", "bitmap"})
  void squaresMeetWithNoSeamAndAClickLandsOnTheOneDrawnThere(String kind) {
    Random random = new Random(11);
    for (int trial = 0; trial < 6; trial++) {
      int width = 150 + random.nextInt(600);
      int height = 150 + random.nextInt(500);
      Frame.Builder frame = Frame.of("Grid", grid(kind).scene());
      if (trial % 2 == 1) {
        frame.view(new Box(3.3, 4.6, 9.1, 9.1));
      }
      Box seen = frame.build().view().inset(1);
      DisplayList displayList =
          new Composer().compose(frame.build(), width, height, 1 + trial % 3 / 2.0, 0);
      Shot shot = new Shot(displayList, width, height);
      BufferedImage image = shot.image();
      int checked = 0;
      int wrong = 0;
      for (int pixel = 0; pixel < width * height; pixel++) {
        Box footprint = shot.at(pixel % width, pixel / width).footprint();
        if (footprint != null && seen.contains(footprint.centre())) {
          int drawn = image.getRGB(pixel % width, pixel / width);
          Box square = new Box((drawn & 0xFF) / 8.0, (drawn >> 8 & 0xFF) / 8.0, 1, 1);
          boolean pure = (drawn & 0xFF0707) == 200 << 16;
          // A square that only touches the pixel will do where an edge runs through it.
          wrong += pure && square.hits(footprint) ? 0 : 1;
          checked++;
        }
      }
      assertThat(checked).isGreaterThan(1000);
      assertThat(wrong).as("wrong pixels at %d by %d", width, height).isZero();
    }
  }

  @Test
  void whatIsZoomedOutOfSightCannotBeClicked() {
    Shot shot = Shot.of(Frame.of("", grid("bitmap").scene()).view(new Box(9, 9, 4, 4)), 960, 680);
    assertThat(shot.at(480, 330).footprint()).isNotNull();
    assertThat(shot.at(100, 330).footprint()).isNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 1000})
  void aTrueSizeHoldsWhetherOrNotTheStageFits(int side) {
    Canvas canvas = new Canvas();
    canvas.stage(side, side);
    canvas.pixelsPerUnit(7);
    canvas.add(Shape.rect(3, 3, 2, 1, Colour.rgb(0x123456)));
    BufferedImage image = Shot.of(Frame.of("", canvas.scene()), 960, 680).image();
    int[] pixels = image.getRGB(0, 0, 960, 680, null, 0, 960);
    assertThat(Arrays.stream(pixels).filter(rgb -> rgb == 0xFF123456).count()).isEqualTo(14 * 7);
  }

  @ParameterizedTest
  @CsvSource({"30, 15", "200, 25"})
  void aFollowingStageScrollsOnlyIfItWouldBeTiny(int side, double middle) {
    Canvas canvas = new Canvas();
    canvas.stage(side, side);
    canvas.follow(new Point(25, 25));
    Box footprint = Shot.of(Frame.of("", canvas.scene()), 960, 680).at(480, 330).footprint();
    assertThat(footprint.x()).isBetween(middle - 1, middle + 1);
    assertThat(footprint.y()).isBetween(middle - 1, middle + 1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e300, 1e12, -3, 0})
  void absurdGeometryStaysOnTheStage(double odd) {
    Canvas canvas = new Canvas();
    for (Box box : List.of(new Box(odd, 1, 2, 2), new Box(1, 1, odd, 2), new Box(1, 1, odd, odd))) {
      canvas.add(Shape.rect(box, Colour.RED).rounded(odd).fadingTo(Colour.BLUE));
      canvas.add(Shape.oval(box, Colour.RED).outline(odd));
      canvas.add(Shape.line(1, 1, box.right(), box.bottom(), odd, Colour.RED));
      canvas.add(Sprite.block(Colour.RED).at(box));
      canvas.add(Sprite.of(Shape.oval(box, Colour.RED)).at(new Box(1, 1, 1, 1)));
      canvas.add(Text.of("odd\0", box, Colour.RED).bold());
      canvas.add(Bitmap.of(box, List.of("ab", "ba"), Map.of('a', Colour.RED)));
    }
    BufferedImage image = Shot.of(Frame.of("", canvas.scene()), 300, 200).image();
    assertThat(image.getRGB(296, 100)).isEqualTo(Theme.DARK.argb(Colour.BACKGROUND));
  }
}
