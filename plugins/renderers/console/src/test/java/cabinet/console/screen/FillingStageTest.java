package cabinet.console.screen;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.ColourDepth;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import cabinet.console.stage.EffectPainter;
import java.util.List;
import org.junit.jupiter.api.Test;

class FillingStageTest {
  private final FramePainter painter =
      new FramePainter(new Capabilities(ColourDepth.NONE, true), new EffectPainter());
  private final Grid grid = new Grid(60, 15);

  @Test
  void theHintsShowUntilPlayBeginsAndThenTheStageHasEveryCell() {
    assertThat(screen(frame(canvas(0)))).contains("Space fire").doesNotContain("Game", "Score");
    assertThat(screen(frame(canvas(1)))).isEqualTo(("█".repeat(60) + "\n").repeat(15));
    assertThat(painter.paint(frame(canvas(1)).build(), grid, 0).pointer(Input.Gesture.PRESS, 0, 0))
        .extracting(Input.Pointer::footprint)
        .isEqualTo(new Box(0, 0, 1 / 3.0, 2 / 3.0));
  }

  @Test
  void whateverLiesOverTheStageShowsWithTheHints() {
    screen(frame(canvas(0)));
    Canvas asking = canvas(1);
    asking.prompt("Name");
    asking.banner("Won");
    assertThat(screen(frame(asking).message("News").seekBar(new SeekBar(0, "0:00", "seek"))))
        .contains("Name", "Won", "News", "0:00", "Space fire");
    assertThat(screen(frame(canvas(1)).menu(menu(Menu.Place.OVER)))).contains("Go", "Space fire");
    assertThat(screen(frame(canvas(1)))).doesNotContain("Space");
  }

  @Test
  void besideAMenuItIsAnOrdinaryStage() {
    assertThat(screen(frame(canvas(0)).menu(menu(Menu.Place.BESIDE)))).contains("Game", "Score");
  }

  private String screen(Frame.Builder frame) {
    painter.paint(frame.build(), grid, 0);
    return GridCapture.text(grid);
  }

  private static Menu menu(Menu.Place place) {
    return new Menu(place, "", "", List.of(new Menu.Row("Go", "", Colour.TEXT, "go")), 0);
  }

  private static Frame.Builder frame(Canvas canvas) {
    return Frame.of("Game", canvas.scene()).hints(List.of(new Hint("Space", "fire", "")));
  }

  private static Canvas canvas(int move) {
    Canvas canvas = new Canvas();
    canvas.stage(20, 10);
    canvas.fillWindow();
    canvas.figure("Score", 1);
    canvas.add(Shape.rect(-5 - move, -5, 40, 40, Colour.WHITE));
    return canvas;
  }
}
