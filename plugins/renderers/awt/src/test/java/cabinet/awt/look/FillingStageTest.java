package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Hint;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

class FillingStageTest {
  private final Composer composer = new Composer();

  @Test
  void theHintsShowUntilPlayBeginsAndThenTheStageHasEveryPixel() {
    assertThat(shot(frame(canvas(0))).texts()).containsExactly("Space", "fire");
    Shot playing = shot(frame(canvas(1)));
    assertThat(playing.texts()).isEmpty();
    assertThat(playing.image().getRGB(0, 0)).isEqualTo(0xFFFF0000);
    assertThat(playing.image().getRGB(809, 404)).isEqualTo(0xFFFF0000);
    assertThat(playing.at(0, 0).footprint()).isEqualTo(new Box(0, 0, 1 / 40.5, 1 / 40.5));
  }

  @Test
  void whateverLiesOverTheStageShowsWithTheHints() {
    shot(frame(canvas(0)));
    Canvas asking = canvas(1);
    asking.prompt("Name");
    asking.banner("Won");
    assertThat(shot(frame(asking).message("News").seekBar(new SeekBar(0, "0:00", "seek"))).texts())
        .contains("Name", "Won", "News", "0:00", "fire");
    assertThat(shot(frame(canvas(1)).menu(menu(Menu.Place.OVER))).texts()).contains("Go", "fire");
  }

  @Test
  void besideAMenuItIsAnOrdinaryStage() {
    assertThat(shot(frame(canvas(0)).menu(menu(Menu.Place.BESIDE))).texts()).contains("Game", "7");
  }

  private Shot shot(Frame.Builder frame) {
    return new Shot(composer.compose(frame.build(), 810, 405, 1, 0), 810, 405);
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
    canvas.figure("Score", 7);
    canvas.add(Shape.rect(-move, 0, 30, 10, Colour.rgb(0xFF0000)));
    return canvas;
  }
}
