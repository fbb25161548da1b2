package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.raster.FrameBuffer;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RepaintTest {
  private static final int WIDTH = 400;
  private static final int HEIGHT = 300;

  private final Composer composer = new Composer();
  private final FrameBuffer picture = new FrameBuffer();

  private List<Rectangle> show(Frame.Builder frame) {
    return picture.show(
        composer.compose(frame.build(), WIDTH, HEIGHT, 1, 0).marks(), WIDTH, HEIGHT);
  }

  @Test
  void anEqualFramePaintsNothing() {
    for (int i = 0; i < Samples.all().size(); i++) {
      assertThat(show(Samples.all().get(i))).isNotEmpty();
      assertThat(show(Samples.all().get(i))).isEmpty();
    }
  }

  @Test
  void oneMoreTilePaintsOnlyItsSquare() {
    Canvas canvas = Samples.blocks();
    show(Samples.framed(canvas));
    canvas.add(Sprite.block(Colour.RED).at(new Box(4, 4, 1, 1)));
    assertThat(show(Samples.framed(canvas)))
        .singleElement()
        .matches(patch -> patch.width <= 12 && patch.height <= 12);
  }

  @Test
  void paintingOnlyTheChangesGivesThePictureThatPaintingAllWould() {
    Random random = new Random(5);
    List<Node> nodes = new ArrayList<>();
    for (int step = 0; step < 80; step++) {
      nodes.add(random.nextInt(nodes.size() + 1), node(random));
      Collections.swap(nodes, random.nextInt(nodes.size()), random.nextInt(nodes.size()));
      if (nodes.size() > 12) {
        nodes.remove(random.nextInt(nodes.size()));
        nodes.add(nodes.remove(0));
      }
      Canvas canvas = new Canvas();
      nodes.forEach(canvas::add);
      canvas.figure("Step", step);
      Frame.Builder frame = Samples.framed(canvas).message("ÅgjÉ ".repeat(random.nextInt(3)));
      show(frame);
      assertThat(largestDifference(picture.image(), Shot.of(frame, WIDTH, HEIGHT).image()))
          .as("step %d", step)
          .isLessThan(8);
    }
  }

  private static Node node(Random random) {
    Box box =
        new Box(
            random.nextDouble(-2, 20),
            random.nextDouble(-2, 15),
            random.nextDouble(0.1, 9),
            random.nextDouble(0.1, 6));
    Colour colour = Colour.rgb(random.nextInt()).alpha(random.nextBoolean() ? 1 : 0.5);
    return switch (random.nextInt(8)) {
      case 0 -> Shape.rect(box, colour).rounded(random.nextDouble()).fadingTo(Colour.BLUE);
      case 1 -> Shape.rect(box, colour).outline(random.nextDouble());
      case 2 -> Shape.star(box, colour);
      case 3 -> Shape.line(box.x(), box.y(), box.right(), box.bottom(), 0.7, colour);
      case 4 -> Text.of("Qj(y)@$", box, colour).bold();
      case 5 -> Text.of("Åjf", box, colour);
      case 6 -> Bitmap.of(box, List.of("a.a", ".aa"), Map.of('a', colour));
      default -> Sprite.block(colour).at(box);
    };
  }

  /** The antialiaser may shade an edge a little differently under another clip. */
  private static int largestDifference(BufferedImage one, BufferedImage other) {
    int[] these = (int[]) one.getRaster().getDataElements(0, 0, WIDTH, HEIGHT, null);
    int[] those = (int[]) other.getRaster().getDataElements(0, 0, WIDTH, HEIGHT, null);
    int largest = 0;
    for (int i = 0; i < these.length; i++) {
      for (int shift = 0; shift < 24; shift += 8) {
        largest =
            Math.max(largest, Math.abs((these[i] >> shift & 0xFF) - (those[i] >> shift & 0xFF)));
      }
    }
    return largest;
  }
}
