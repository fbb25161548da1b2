package cabinet.console.stage;

import static cabinet.console.stage.Stages.COLOUR;
import static cabinet.console.stage.Stages.paint;
import static cabinet.console.stage.Stages.pixel;
import static cabinet.console.stage.Stages.text;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.ColourDepth;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import cabinet.console.cells.TerminalTheme;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DotPainterTest {
  private static final Colour RED = Colour.rgb(0xFF0000);
  private static final Colour BLUE = Colour.rgb(0x0000FF);
  private static final Point CENTRE = new Point(2, 2);
  private static final Shape SHIP =
      Shape.polygon(
          List.of(new Point(2, 1.2), new Point(2.45, 2.6), new Point(1.55, 2.6)), Colour.WHITE);

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1})
  void aShipLooksDifferentAtEachOfSixteenHeadings(double stroke) {
    assertThat(
            IntStream.range(0, 16)
                .mapToObj(step -> dots(SHIP.outline(stroke).rotated(22.5 * step, CENTRE))))
        .doesNotHaveDuplicates()
        .allMatch(dots -> dots.size() >= 10);
  }

  @Test
  void aShipKeepsItsFormAsItMoves() {
    Random random = new Random(5);
    for (int trial = 0; trial < 100; trial++) {
      Shape ship = SHIP.outline(0.1).rotated(random.nextDouble(360), CENTRE);
      assertThat(dots(ship.moved(random.nextDouble(), random.nextDouble()))).isEqualTo(dots(ship));
    }
  }

  @Test
  void aSpriteWithNoGlyphsIsDrawnAsFinelyAsItsShapes() {
    Sprite sprite = Sprite.of(4, 4, List.of(SHIP)).rotated(40);
    assertThat(dots(sprite.at(new Box(0, 0, 4, 4)))).isEqualTo(dots(SHIP.rotated(40, CENTRE)));
  }

  @Test
  void aSlopingLineHasOneDotToAStep() {
    assertThat(text(1, 1, 1, Shape.line(0.1, 0.1, 0.9, 0.9, 0.05, Colour.WHITE))).isEqualTo("⠑⢄\n");
  }

  @Test
  void theLevelSideOfAFigureOfLinesIsInDotsToo() {
    assertThat(
            text(
                2,
                2,
                1,
                Shape.line(1, 0.1, 0.4, 1.6, 0.1, RED),
                Shape.line(1, 0.1, 1.6, 1.6, 0.1, RED),
                Shape.line(0.4, 1.6, 1.6, 1.6, 0.1, RED)))
        .matches("\\s*[⠁-⣿][⠁-⣿\\s]+");
  }

  @Test
  void dotsKeepTheirColourAndTheOneBehindThem() {
    Grid grid = paint(COLOUR, 1, 1, 1, Shape.rect(0, 0, 1, 1, BLUE), bullet(0.1, RED));
    assertThat(List.of(grid.glyph(0, 0), grid.ink(0, 0), grid.paper(0, 0)))
        .isEqualTo(List.of((long) '⠛', 0xFF0000, 0x0000FF));
  }

  @Test
  void aCellThatNeedsTwoColoursIsInHalfBlocks() {
    Shape floor = Shape.rect(0, 0.5, 1, 0.5, BLUE);
    Shape bullet = bullet(0.1, RED);
    for (Node[] nodes :
        List.of(
            new Node[] {floor, bullet},
            new Node[] {bullet, floor},
            new Node[] {bullet, bullet(0.6, BLUE)})) {
      Grid grid = paint(COLOUR, 1, 1, 1, nodes);
      assertThat(List.of(pixel(grid, 0, 0), pixel(grid, 0, 1))).containsExactly(0xFF0000, 0x0000FF);
    }
  }

  @Test
  void withoutUnicodeAShipIsInBlocks() {
    TerminalTheme ascii = new TerminalTheme(Theme.DARK, new Capabilities(ColourDepth.NONE, false));
    assertThat(GridCapture.text(paint(ascii, 4, 4, 1, SHIP))).matches("(?=(?s).*[▀▄█])[▀▄█ \n]+");
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e300, 1e12, -3})
  void absurdShapesLeaveTheRestOfTheStageAlone(double odd) {
    Grid grid =
        paint(
            COLOUR,
            4,
            4,
            1,
            Shape.line(1, 1, odd, 2, 0.1, RED),
            Shape.oval(1, 1, odd, odd, RED).outline(0.1),
            Shape.rect(1, 1, odd, 0.1, RED),
            Shape.polygon(List.of(new Point(1, 1), new Point(odd, odd), new Point(2, 2)), RED),
            Shape.rect(3, 3, 1, 1, BLUE));
    assertThat(grid.paper(7, 3)).isEqualTo(0x0000FF);
  }

  private static Shape bullet(double y, Colour colour) {
    return Shape.oval(0.1, y, 0.3, 0.3, colour);
  }

  /** Returns the dots of a node, measured from the first of them. */
  private static List<Point> dots(Node node) {
    Grid grid = paint(COLOUR, 5, 5, 1, node);
    List<Point> dots = new ArrayList<>();
    for (int y = 0; y < 4 * grid.rows(); y++) {
      for (int x = 0; x < 2 * grid.cols(); x++) {
        if ((Braille.dots(grid.glyph(x / 2, y / 4)) & Braille.dot(x, y)) != 0) {
          dots.add(new Point(x, y));
        }
      }
    }
    Point first = dots.get(0);
    return dots.stream().map(dot -> new Point(dot.x() - first.x(), dot.y() - first.y())).toList();
  }
}
