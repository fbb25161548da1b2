package cabinet.console.screen;

import static cabinet.api.render.Input.Gesture.DRAG;
import static cabinet.api.render.Input.Gesture.MOVE;
import static cabinet.api.render.Input.Gesture.PRESS;
import static cabinet.api.render.Input.Gesture.RELEASE;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Text;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.ColourDepth;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import cabinet.console.stage.EffectPainter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeekBarViewTest {
  private static final SeekBar BAR = new SeekBar(0.25, "0:12 / 0:48", "seek");

  private final PointerTracker tracker = new PointerTracker();
  private PaintedFrame painted;

  @Test
  void itLiesUnderTheStageAndTheMessage() {
    assertThat(paint(game(3).seekBar(BAR).message("Good."), 40, 9))
        .isEqualTo(
            """
              Game
                     ╭────────────────────╮
                     │       first        │
                     │                    │
                     │        last        │
                     ╰────────────────────╯
                             Good.
              ======●────────────────  0:12 / 0:48

            """);
  }

  @ParameterizedTest
  @ValueSource(ints = {9, 17, 18, 19, 20})
  void at80By23ItHidesNothingAndTakesNoRowFromTheStage(int height) {
    List<String> lines = paint(game(height).seekBar(BAR).message("Good."), 80, 23).lines().toList();
    assertThat(lines.get(21)).containsPattern("^  ={16}●─{46}  0:12 / 0:48$");
    assertThat(lines).anyMatch(line -> line.contains("Good."));
    int without = stageRows(paint(game(height), 80, 23).lines().toList());
    assertThat(stageRows(lines)).isEqualTo(without).isGreaterThanOrEqualTo(height);
  }

  @Test
  void aPressAndTheDragThatFollowsItSeekWhereverThePointerGoes() {
    paint(game(18).seekBar(BAR), 80, 23);
    assertThat(send(PRESS, 2, 21).action()).isEqualTo("seek 0");
    assertThat(send(DRAG, 33, 10)).isEqualTo(new Input.Pointer(DRAG, null, "seek 500"));
    assertThat(send(DRAG, 64, 10).action()).isEqualTo("seek 1000");
    assertThat(send(DRAG, 79, 10).action()).isEqualTo("seek 1000");
    assertThat(send(RELEASE, 40, 10)).isEqualTo(new Input.Pointer(RELEASE, null, null));
    assertThat(send(PRESS, 40, 10).footprint()).isNotNull();
  }

  @Test
  void hoveringTheLabelAndADragThatBeganElsewhereDoNotSeek() {
    paint(game(18).seekBar(BAR), 80, 23);
    assertThat(send(MOVE, 33, 21).action()).isNull();
    assertThat(send(PRESS, 70, 21).action()).isNull();
    assertThat(send(DRAG, 33, 21).action()).isNull();
  }

  @Test
  void aMenuOverTheSceneBlocksIt() {
    paint(game(18).seekBar(BAR).menu(new Menu(Menu.Place.OVER, "Help", "", List.of(), 0)), 80, 23);
    assertThat(send(PRESS, 33, 21).action()).isNull();
  }

  private Input.Pointer send(Input.Gesture gesture, int col, int row) {
    return tracker.pointer(painted, gesture, col, row);
  }

  private static Frame.Builder game(int height) {
    Canvas canvas = new Canvas();
    canvas.stage(10, height);
    canvas.keepWhole();
    canvas.add(Text.of("first", new Box(0, 0, 10, 1), Colour.TEXT));
    canvas.add(Text.of("last", new Box(0, height - 1, 10, 1), Colour.TEXT));
    return Frame.of("Game", canvas.scene());
  }

  /** Counts the rows from the stage's first to its last, both of which must be visible. */
  private static int stageRows(List<String> lines) {
    String screen = String.join("\n", lines);
    assertThat(screen).contains("first", "last");
    return (int) screen.substring(screen.indexOf("first"), screen.indexOf("last")).lines().count();
  }

  private String paint(Frame.Builder frame, int cols, int rows) {
    Grid grid = new Grid(cols, rows);
    Capabilities mono = new Capabilities(ColourDepth.NONE, true);
    painted = new FramePainter(mono, new EffectPainter()).paint(frame.build(), grid, 0);
    return GridCapture.text(grid);
  }
}
