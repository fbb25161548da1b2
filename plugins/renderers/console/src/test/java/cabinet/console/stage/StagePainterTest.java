package cabinet.console.stage;

import static cabinet.console.stage.Stages.COLOUR;
import static cabinet.console.stage.Stages.MONO;
import static cabinet.console.stage.Stages.paint;
import static cabinet.console.stage.Stages.text;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StagePainterTest {
  private static final Colour INK = Colour.WHITE;

  @Test
  void shapesAreSymmetricHalfBlocks() {
    assertThat(
            text(8, 3, 1, Shape.oval(0, 0, 3, 3, INK), Shape.regular(4, new Box(4, 0, 3, 3), INK)))
        .isEqualTo(
            """
            ▄████▄   ▄██▄
            ██████  ██████
            ▀████▀   ▀██▀
            """);
  }

  @Test
  void theSmallestShapeGetsAMark() {
    assertThat(
            text(
                    3,
                    1,
                    1,
                    Shape.rect(0.1, 0.1, 0.01, 0.01, INK),
                    Shape.star(new Box(1.1, 0.6, 0.01, 0.01), INK),
                    Shape.line(List.of(new Point(2, 0.5)), 0.01, INK))
                .replace(" ", ""))
        .matches("[⠁-⣿]{3}\n");
  }

  @Test
  void thinLinesJoin() {
    assertThat(
            text(
                4,
                3,
                1,
                Shape.rect(0, 0, 4, 3, INK).outline(0.05),
                Shape.line(0.25, 1.5, 3.75, 1.5, 0.05, INK),
                Shape.line(2, 0.5, 2, 2.5, 0.05, INK)))
        .isEqualTo(
            """
            ┌───┬──┐
            ├───┼──┤
            └───┴──┘
            """);
  }

  @Test
  void aTileTakesTheLargestFormThatFitsAndElseItsShapes() {
    Tile tile =
        Sprite.of(Shape.rect(0, 0, 1, 1, INK))
            .or(Glyphs.of(INK, "/--\\", "\\--/"))
            .or(Glyphs.of(INK, "()"))
            .at(new Box(0, 0, 1, 1));
    assertThat(text(1, 1, 1, tile)).isEqualTo("()\n");
    assertThat(text(1, 1, 2, tile)).isEqualTo("/--\\\n\\--/\n");
    assertThat(text(2, 2, 0.5, tile)).isEqualTo("▀\n");
  }

  @Test
  void aBlockIsItsColourOrElseItsPlainForm() {
    Tile block = Sprite.block(Colour.rgb(0x123456)).at(new Box(0, 0, 2, 1));
    assertThat(text(2, 1, 1, block)).isEqualTo("[][]\n");
    Grid grid = paint(COLOUR, 2, 1, 1, block);
    assertThat(grid.glyph(3, 0)).isEqualTo(' ');
    assertThat(grid.paper(3, 0)).isEqualTo(0x123456);
  }

  @Test
  void whatIsSeeThroughBlendsOnceEvenWhereItCrossesItself() {
    Colour half = Colour.rgb(0xFF0000).alpha(0.5);
    List<Point> thereAndBack = List.of(new Point(0, 0.5), new Point(2, 0.5), new Point(0, 0.5));
    Grid grid =
        paint(
            COLOUR,
            2,
            1,
            1,
            Shape.rect(0, 0, 2, 1, Colour.rgb(0x0000FF)),
            Shape.line(thereAndBack, 1, half));
    assertThat(grid.paper(1, 0)).isEqualTo(0x80007F);
  }

  @Test
  void laterNodesCoverTextAndNeverLeaveHalfOfIt() {
    assertThat(
            text(3, 1, 1, Text.of("日本語", new Box(0, 0, 3, 1), INK), Shape.rect(1, 0, 0.5, 1, INK)))
        .isEqualTo("日█ 語\n");
  }

  @Test
  void aBitmapHasTwoSquaresToACell() {
    Bitmap bitmap = Bitmap.of(new Box(0, 0, 2, 1), List.of("w.w.", "ww.."), Map.of('w', INK));
    assertThat(text(2, 1, 1, bitmap)).isEqualTo("█▄▀\n");
  }

  @Test
  void aFlashFadesEndsAndIsNotRepeatedAtOnce() {
    EffectPainter effects = new EffectPainter();
    List<Effect> flash = List.of(Effect.flash(new Box(0, 0, 1, 1), INK));
    List<Integer> brightness = new ArrayList<>();
    for (int now = 0; now < EffectPainter.MILLIS; now += 100) {
      effects.advance(flash, now);
      Grid grid = new Grid(2, 1);
      effects.paint(now, new Viewport(grid.area(), 2, 0, 0), COLOUR, grid);
      brightness.add(grid.paper(0, 0));
    }
    assertThat(brightness).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    effects.advance(List.of(), EffectPainter.MILLIS);
    assertThat(effects.arePlaying()).isFalse();
  }

  @Test
  void theFocusShowsWithoutColourAndHidesNoText() {
    Grid grid = paint(MONO, 2, 1, 1, Text.of("12", new Box(1, 0, 1, 1), INK));
    Viewport viewport = new Viewport(grid.area(), 2, 0, 0);
    Highlights.focus(new Box(0, 0, 1, 1), viewport, MONO, grid);
    Highlights.focus(new Box(1, 0, 1, 1), viewport, MONO, grid);
    assertThat(GridCapture.text(grid)).isEqualTo("[]12\n");
    assertThat(grid.ink(2, 0) & Grid.REVERSE).isNotZero();
  }
}
