package cabinet.console.screen;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameLayoutTest {
  @ParameterizedTest
  @CsvSource({"26,18,true,true", "26,20,true,false", "38,18,false,false", "30,20,false,false"})
  void thePromisedStagesFit80By23AtFullSize(int width, int height, boolean note, boolean prompt) {
    Canvas canvas = scored(width, height);
    if (note) {
      canvas.note("Help", "A sentence or two about the game.", Colour.TEXT);
    }
    if (prompt) {
      canvas.prompt("Name: ");
    }
    FrameLayout layout = layout(canvas, 80, 23);
    assertThat(layout.viewport.scale()).isEqualTo(2);
    assertThat(layout.stage.y()).isNotNegative();
    assertThat(layout.stage.bottom()).isLessThanOrEqualTo(prompt ? 21 : 22);
    assertThat(layout.strip.isEmpty()).isEqualTo(width < 38);
  }

  @Test
  void cardsTooTallForOneColumnStandEitherSideOfTheStage() {
    Canvas canvas = scored(10, 20);
    canvas.figure("Level", 1);
    canvas.figure("Lines", 0);
    canvas.preview("Hold", Stage.of(4, 2, List.of()));
    canvas.preview("Next", Stage.of(4, 14, List.of()));
    FrameLayout layout = layout(canvas, 80, 23);
    assertThat(layout.columns).extracting(column -> column.area().height()).containsExactly(13, 16);
    assertThat(layout.columns.get(0).area().right()).isLessThan(layout.stage.x());
    assertThat(layout.columns.get(1).area().x()).isGreaterThan(layout.stage.right());
  }

  @Test
  void aLargeTerminalGetsTheLargestWholeScale() {
    assertThat(layout(scored(10, 15), 160, 48).viewport.scale()).isEqualTo(4);
    assertThat(layout(scored(16, 8), 160, 48).viewport.scale()).isEqualTo(8);
  }

  @Test
  void aHugeStageShrinks() {
    assertThat(layout(scored(400, 600), 80, 23).viewport.cells().height()).isEqualTo(19);
  }

  @Test
  void aFollowedPointStaysInSight() {
    Canvas canvas = scored(200, 200);
    for (int at = 0; at < 200; at += 7) {
      Point point = new Point(at + 0.5, 199.5 - at);
      canvas.follow(point);
      var viewport = layout(canvas, 80, 23).viewport;
      Box shown = viewport.toStage(viewport.cells());
      assertThat(viewport.scale()).isEqualTo(2);
      assertThat(shown.contains(point)).isTrue();
      assertThat(shown.overlap(new Box(0, 0, 200, 200))).isEqualTo(shown.width() * shown.height());
    }
  }

  @Test
  void theSizeThatItAsksForIsEnough() {
    Random random = new Random(4);
    for (int round = 0; round < 500; round++) {
      Canvas canvas = scored(1 + random.nextInt(60), 1 + random.nextInt(40));
      canvas.keepWhole();
      if (random.nextBoolean()) {
        canvas.prompt("Name: ");
      }
      if (random.nextBoolean()) {
        canvas.note("", "Words.", Colour.TEXT);
      }
      var needs = layout(canvas, random.nextInt(80), random.nextInt(8)).needs;
      assertThat(needs.isEmpty()).isFalse();
      FrameLayout enough = layout(canvas, needs.width(), needs.height());
      assertThat(enough.needs.isEmpty()).as("round %d", round).isTrue();
      assertThat(enough.viewport.scale()).isGreaterThanOrEqualTo(2);
    }
  }

  @Test
  void neitherAMessageNorAGrowingScoreMovesTheStage() {
    Canvas later = new Canvas();
    later.stage(10, 15);
    later.figure("Score", 123456789);
    Frame frame = Frame.of("Game", later.scene()).message("Well done. ".repeat(20)).build();
    assertThat(new FrameLayout(frame, 80, 23).stage)
        .isEqualTo(layout(scored(10, 15), 80, 23).stage);
  }

  private static Canvas scored(int width, int height) {
    Canvas canvas = new Canvas();
    canvas.stage(width, height);
    canvas.figure("Score", 0);
    return canvas;
  }

  private static FrameLayout layout(Canvas canvas, int cols, int rows) {
    return new FrameLayout(Frame.of("Game", canvas.scene()).build(), cols, rows);
  }
}
