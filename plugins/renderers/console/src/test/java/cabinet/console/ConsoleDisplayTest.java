package cabinet.console;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Frame.SeekBar;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Effect;
import cabinet.console.cells.Rect;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ConsoleDisplayTest {
  private final FakeSurroundings host = new FakeSurroundings("", true);
  private final ScriptedTty tty = new ScriptedTty();
  private final Display display = new ConsoleDisplay(host, () -> tty).start();

  @BeforeEach
  void showAFrame() throws InterruptedException {
    display.show(frame("First").build());
    assertTaken();
    assertThat(tty.done.take()).contains("First");
  }

  @AfterEach
  void close() {
    display.close();
  }

  @Test
  void aFrameIsOneWriteAndAnEqualFrameIsNone() throws InterruptedException {
    display.show(frame("First").build());
    display.show(frame("First").message("News").build());
    assertThat(tty.done.take()).contains("News").doesNotContain("First");
  }

  @Test
  void aSeekBarIsRepaintedAsItMovesAndADragOnItSeeks() throws InterruptedException {
    display.show(frame("First").seekBar(new SeekBar(0, "0:00", "seek")).build());
    assertThat(tty.done.take()).contains("●", "0:00");
    display.show(frame("First").seekBar(new SeekBar(0.5, "0:00", "seek")).build());
    assertThat(tty.done.take()).contains("━━━", "●").doesNotContain("First");
    tty.typed.add("\033[<0;3;22M\033[<32;80;5M");
    assertThat(host.inputs.take())
        .isEqualTo(new Input.Pointer(Input.Gesture.PRESS, null, "seek 0"));
    assertThat(host.inputs.take())
        .isEqualTo(new Input.Pointer(Input.Gesture.DRAG, null, "seek 1000"));
  }

  @Test
  void closingGivesTheTerminalBackOnceAndForGood() throws InterruptedException {
    display.close();
    display.close();
    display.show(frame("Late").build());
    assertGivenBack();
    assertThat(tty.done).containsExactly("closed");
    assertThat(host.inputs).isEmpty();
  }

  @Test
  void ctrlZGivesItBackAndThenRedraws() throws InterruptedException {
    tty.typed.add("\032");
    assertGivenBack();
    assertThat(tty.done.take()).isEqualTo("stopped");
    assertTaken();
    assertThat(tty.done.take()).contains("First");
    assertThat(host.inputs).containsExactly(Input.Notice.AWAY);
  }

  @Test
  void aLoneEscArrivesAndSoDoesTheEnd() throws InterruptedException {
    tty.typed.add("\033");
    assertThat(host.inputs.take()).isEqualTo(new Input.KeyDown("esc", "", false));
    tty.typed.add("");
    assertThat(host.inputs.take()).isEqualTo(Input.Notice.CLOSED);
  }

  @Test
  void shrinkingToNothingPausesAndGrowingRedraws() throws InterruptedException {
    tty.size = Rect.NONE;
    tty.raise("WINCH");
    assertThat(host.inputs.take()).isEqualTo(Input.Notice.AWAY);
    tty.size = new Rect(0, 0, 100, 30);
    tty.raise("WINCH");
    assertThat(tty.done.take()).contains("First");
  }

  @Test
  void aFlashPlaysItselfOut() throws InterruptedException {
    display.show(
        frame("First").effects(List.of(Effect.flash(new Box(0, 0, 1, 1), Colour.WHITE))).build());
    assertThat(tty.done.take()).contains("[47m");
    assertThat(tty.done.take()).contains("[40m");
  }

  @Test
  void aTerminalThatOpensAfterTheCloseIsLeftAlone() throws InterruptedException {
    ScriptedTty late = new ScriptedTty();
    CompletableFuture<ScriptedTty> opening = new CompletableFuture<>();
    new ConsoleDisplay(host, opening::get).start().close();
    opening.complete(late);
    assertThat(late.done.take()).isEqualTo("closed");
  }

  @Test
  void aTerminalThatCannotBeSetUpIsExplained() throws InterruptedException {
    new ConsoleDisplay(
            host,
            () -> {
              throw new IOException("no stty");
            })
        .start();
    assertThat(host.inputs.take()).isEqualTo(Input.Notice.CLOSED);
    assertThat(host.printed()).contains("no stty", "--renderer=plain");
  }

  private void assertTaken() throws InterruptedException {
    assertThat(tty.done.take()).isEqualTo("raw");
    assertThat(tty.done.take()).contains("?1049h");
  }

  private void assertGivenBack() throws InterruptedException {
    assertThat(tty.done.take()).contains("?1049l");
    assertThat(tty.done.take()).isEqualTo("cooked");
  }

  private static Frame.Builder frame(String title) {
    return Frame.of(title, new Canvas().scene());
  }
}
