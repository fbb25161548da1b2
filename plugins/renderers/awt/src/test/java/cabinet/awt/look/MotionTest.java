package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.api.scene.Point;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.awt.paint.ClippedMark;
import java.util.List;
import org.junit.jupiter.api.Test;

class MotionTest {
  private static final Sprite BLOCK = Sprite.block(Colour.RED);

  private final TileAnimator animator = new TileAnimator();

  private double shownAt(double x, double now) {
    Stage stage = Stage.of(20, 15, List.of(BLOCK.at(new Box(x, 0, 1, 1)).named("keeper")));
    return animator.advance(stage, now).get(0).box().x();
  }

  @Test
  void aNamedTileGlidesAndThenRests() {
    assertThat(shownAt(2, 0)).isEqualTo(2);
    assertThat(shownAt(4, 1000)).isEqualTo(2);
    assertThat(shownAt(4, 1040)).isEqualTo(3);
    assertThat(animator.isMoving()).isTrue();
    assertThat(shownAt(4, 1080)).isEqualTo(4);
    assertThat(animator.isMoving()).isFalse();
  }

  @Test
  void aSecondMoveGoesOnFromWhereTheTileIs() {
    shownAt(0, 0);
    shownAt(2, 1000);
    assertThat(shownAt(5, 1040)).isEqualTo(1);
    assertThat(shownAt(5, 1080)).isEqualTo(3);
  }

  @Test
  void aTileThatMovesInEveryFrameIsLeftAlone() {
    shownAt(0, 0);
    shownAt(1, 16);
    assertThat(shownAt(2, 32)).isEqualTo(2);
    assertThat(shownAt(3, 48)).isEqualTo(3);
  }

  @Test
  void aTileGlidesInTheWorldAndOneOnTheOverlayStaysStill() {
    assertThat(underCamera(20, 22, 0)).containsExactly(12.0, 1.0);
    assertThat(underCamera(25, 22, 1000)).containsExactly(7.0, 1.0);
    assertThat(underCamera(26, 24, 2000)).containsExactly(6.0, 1.0);
    assertThat(underCamera(26, 24, 2040)).containsExactly(7.0, 1.0);
  }

  private List<Double> underCamera(double camera, double x, double now) {
    Canvas canvas = new Canvas();
    canvas.camera(new Point(camera, 0), new Box(0, 0, 100, 15));
    canvas.add(BLOCK.at(new Box(x, 0, 1, 1)).named("crate"));
    canvas.overlay();
    canvas.add(BLOCK.at(new Box(1, 0, 1, 1)).named("life"));
    return animator.advance(canvas.scene().stage(), now).stream().map(n -> n.box().x()).toList();
  }

  @Test
  void anEffectEndsByItselfAndAFlashCannotBeRetriggered() {
    Frame frame = Frame.of("", new Canvas().scene()).build();
    List<Effect> flash = List.of(Effect.flash(new Box(0, 0, 5, 5), Colour.WHITE));
    Composer composer = new Composer();
    List<ClippedMark> calm = composer.compose(frame, 400, 300, 1, 0).marks();
    composer.play(flash, 0);
    composer.play(flash, 300);
    assertThat(composer.compose(frame, 400, 300, 1, 300).marks()).hasSize(calm.size() + 1);
    assertThat(composer.isMoving()).isTrue();
    assertThat(composer.compose(frame, 400, 300, 1, 400).marks()).isEqualTo(calm);
    assertThat(composer.isMoving()).isFalse();
  }
}
