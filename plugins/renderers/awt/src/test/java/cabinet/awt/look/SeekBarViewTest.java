package cabinet.awt.look;

import static cabinet.api.render.Input.Gesture.DRAG;
import static cabinet.api.render.Input.Gesture.MOVE;
import static cabinet.api.render.Input.Gesture.PRESS;
import static cabinet.api.render.Input.Gesture.RELEASE;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;
import cabinet.awt.paint.Rectangle;
import java.awt.image.BufferedImage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeekBarViewTest {
  private final PointerTracker tracker = new PointerTracker();
  private final Shot shot = Shot.of(replay(0.5, "0:45 / 1:30"), 960, 680);
  private final Rectangle track = track(shot);

  @ParameterizedTest
  @CsvSource({"960,680", "480,340", "1920,1080"})
  void theKnobSeparatesThePlayedPartFromTheRestUnderTheStage(int width, int height) {
    Shot quarter = Shot.of(replay(0.25, "0:22 / 1:30"), width, height);
    Rectangle bar = track(quarter);
    BufferedImage image = quarter.image();
    int y = bar.y + bar.height / 2;
    assertThat(bar.width).isGreaterThan(width / 2);
    assertThat(image.getRGB(bar.x + bar.width / 8, y)).isEqualTo(Theme.DARK.argb(Colour.ACCENT));
    assertThat(image.getRGB(bar.x + bar.width / 4, y)).isEqualTo(Theme.DARK.argb(Colour.TEXT));
    assertThat(image.getRGB(bar.x + bar.width / 2, y)).isEqualTo(Theme.DARK.argb(Colour.LINE));
    assertThat(quarter.texts()).contains("0:22 / 1:30");
  }

  @Test
  void aPressAndTheDragThatFollowsItSeekWhereverThePointerGoes() {
    assertThat(send(PRESS, track.x, track.y).action()).isEqualTo("seek 0");
    assertThat(send(DRAG, track.x + track.width / 2, 300).action()).isIn("seek 499", "seek 500");
    assertThat(send(DRAG, 5000, 300)).isEqualTo(new Input.Pointer(DRAG, null, "seek 1000"));
    assertThat(send(DRAG, -50, 300).action()).isEqualTo("seek 0");
    assertThat(send(RELEASE, 400, 300)).isEqualTo(new Input.Pointer(RELEASE, null, null));
    assertThat(send(PRESS, 400, 300).footprint()).isNotNull();
  }

  @Test
  void hoveringAndADragThatBeganElsewhereDoNotSeek() {
    assertThat(send(MOVE, track.x + 50, track.y).action()).isNull();
    send(PRESS, 400, 300);
    assertThat(send(DRAG, track.x + 50, track.y).action()).isNull();
  }

  @Test
  void aMenuOverTheSceneBlocksIt() {
    Frame.Builder paused = replay(0.5, "0:45 / 1:30").menu(Samples.menu(Menu.Place.OVER, 3, 0));
    assertThat(Shot.of(paused, 960, 680).displayList().seekTrackAt(track.x, track.y)).isNull();
  }

  @Test
  void theTrackKeepsItsLengthAsTheDigitsChange() {
    assertThat(track(Shot.of(replay(0.8, "1:11 / 1:30"), 960, 680))).isEqualTo(track);
  }

  private Input.Pointer send(Input.Gesture gesture, int x, int y) {
    return tracker.pointer(shot.displayList(), gesture, x, y);
  }

  private static Frame.Builder replay(double position, String label) {
    return Samples.framed(Samples.blocks()).seekBar(new SeekBar(position, label, "seek"));
  }

  private static Rectangle track(Shot shot) {
    for (int y = shot.height() * 2 / 3; y < shot.height(); y++) {
      SeekTrack found = shot.displayList().seekTrackAt(shot.width() / 2, y);
      if (found != null) {
        return found.pixels();
      }
    }
    throw new AssertionError("there is no seek bar in the bottom third of the window");
  }
}
