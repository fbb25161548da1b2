package cabinet.api.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.Cell;
import cabinet.api.Dice;
import cabinet.api.media.Image;
import cabinet.api.tiles.TileMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DrawingTest {
  private static final Box WORLD = new Box(0, 0, 100, 40);

  private static Image random(Dice dice) {
    int width = 1 + dice.nextInt(6);
    int[] pixels = new int[width * (1 + dice.nextInt(6))];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = dice.pick(List.of(0, 0xFFFF0000, 0xFF0000FF));
    }
    return Image.of(width, pixels.length / width, pixels);
  }

  private static int colourAt(List<Shape> shapes, Point point) {
    return shapes.stream()
        .filter(shape -> shape.box().contains(point))
        .mapToInt(shape -> shape.colour().argb(Map.of()))
        .findFirst()
        .orElse(0);
  }

  @Test
  void anImageAndItsShapesAgreeHoweverItIsTurnedAndFlipped() {
    Dice dice = new Dice(1);
    for (int i = 0; i < 200; i++) {
      Sprite sprite = Sprite.of(random(dice));
      Sprite shapes = Sprite.of(sprite.width(), sprite.height(), sprite.shapes());
      int turns = dice.nextInt(4);
      Image image = sprite.turned(turns).flipped().image().orElseThrow();
      List<Shape> expected = shapes.turned(turns).flipped().shapes();
      for (int y = 0; y < image.height(); y++) {
        for (int x = 0; x < image.width(); x++) {
          assertThat(image.argb(x, y)).isEqualTo(colourAt(expected, new Point(x + 0.5, y + 0.5)));
        }
      }
    }
  }

  @Test
  void aSheetIsCutInReadingOrder() {
    Image sheet = Image.of(4, 2, new int[] {1, 2, 3, 4, 5, 6, 7, 8});
    assertThat(Sprite.sheet(sheet, 2, 1))
        .extracting(sprite -> sprite.image().orElseThrow().argb(1, 0))
        .containsExactly(2, 4, 6, 8);
    assertThatThrownBy(() -> Sprite.sheet(sheet, 3, 1))
        .hasMessage("an image of 4 by 2 cannot be cut into sprites of 3 by 1");
  }

  @Test
  void aRotatedRectangleIsAPolygonThatTurnsClockwise() {
    Shape bar = Shape.rect(1, 0, 4, 1, Colour.RED).outline(0.1).rotated(90, new Point(0, 0));
    assertThat(bar.kind()).isEqualTo(Shape.Kind.POLYGON);
    assertThat(bar.stroke()).isEqualTo(0.1);
    assertThat(bar.points())
        .extracting(point -> Math.round(point.x()) + "," + Math.round(point.y()))
        .containsExactlyInAnyOrder("0,1", "0,5", "-1,5", "-1,1");
  }

  @Test
  void aCameraShiftsTheWorldStopsAtItsEdgeAndLeavesAnOverlayStill() {
    Canvas canvas = new Canvas();
    canvas.stage(20, 10);
    canvas.camera(new Point(50, 39), WORLD);
    canvas.add(Shape.rect(50, 39, 1, 1, Colour.RED));
    canvas.add(Shape.rect(0, 0, 1, 1, Colour.RED));
    canvas.overlay();
    canvas.add(Shape.rect(0, 0, 2, 2, Colour.RED));
    Stage stage = canvas.scene().stage();
    assertThat(stage.camera()).contains(new Point(40, 30));
    assertThat(stage.nodes())
        .extracting(Node::box)
        .containsExactly(new Box(10, 9, 1, 1), new Box(0, 0, 2, 2));
  }

  @Test
  void aTileMapDrawsOnlyWhatIsInView() {
    TileMap map =
        TileMap.of(("#".repeat(1000) + "\r\n").repeat(1000)).with(new Cell(500, 500), ' ');
    Canvas canvas = new Canvas();
    canvas.stage(20, 10);
    canvas.camera(new Point(500.5, 500), map.box());
    map.draw(canvas, Map.of('#', Sprite.block(Colour.RED)));
    assertThat(canvas.scene().stage().nodes()).hasSize(21 * 10 - 1);
    assertThat(map.find(new Box(499.5, 500, 1, 1), "#")).containsExactly(new Cell(500, 499));
    assertThat(map.find(new Box(-5, -5, 5, 5), "#")).isEmpty();
  }

  @Test
  void wrappedTextBreaksAtSpacesAndSaysWhenItIsCut() {
    Text text = Text.of("one two three\nextraordinary end", new Box(0, 2, 4, 4), Colour.TEXT);
    assertThat(text.wrapped(1))
        .extracting(line -> line.box().y() + " " + line.text())
        .containsExactly("2.0 one two", "3.0 three", "4.0 extraord", "5.0 inary…");
  }
}
