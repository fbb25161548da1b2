package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.BadInput;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Info;
import cabinet.api.Outcome;
import cabinet.api.Session;
import cabinet.api.media.Sound;
import cabinet.api.scene.Canvas;
import cabinet.engine.script.ReplayCursor;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.text.Lines;
import cabinet.ui.TestSeat;
import cabinet.ui.replay.ReplayScreen;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SoundTest {
  private static final Sound MUSIC = Sound.tune("C4 G4", 200);

  private final TestSeat player = new TestSeat();
  private final List<Sound> played = player.speaker.played;
  private final List<Sound> loops = player.speaker.loops;

  /** Every action plays a coin. One begins a loop, one is refused, and one ends the run. */
  private static final class Band implements Activity {
    @Override
    public Info info() {
      return Info.titled("Band")
          .control(Control.of("add", "Add", "a"))
          .control(Control.of("music", "Music", "m"))
          .control(Control.of("wrong", "Wrong", "w"))
          .control(Control.of("end", "End", "e"));
    }

    @Override
    public Session start(Context context) {
      return new Session() {
        @Override
        public void on(Action action) {
          context.markUndo();
          context.play(Sound.COIN);
          switch (action.name()) {
            case "music" -> context.loop(MUSIC);
            case "end" -> context.finish(Outcome.DONE);
            case "wrong" -> {
              context.loop(Sound.LOSE);
              throw new BadInput("no");
            }
            default -> {}
          }
        }

        @Override
        public void draw(Canvas canvas) {}
      };
    }
  }

  @Test
  void aSoundIsHeardOnceAndUndoBringsBackTheLoopOfItsMoment() {
    player.play(new Band(), Map.of()).press("a m m w");
    assertThat(played).containsExactly(Sound.COIN, Sound.COIN, Sound.COIN);
    assertThat(loops).containsExactly(MUSIC);
    player.press("ctrl-z ctrl-z ctrl-y");
    assertThat(played).hasSize(3);
    assertThat(loops).containsExactly(MUSIC, Sound.SILENCE, MUSIC);
  }

  @Test
  void theLoopIsQuietUnderAMenuAndAfterTheEnd() {
    player.play(new Band(), Map.of()).press("m esc esc e");
    assertThat(loops).containsExactly(MUSIC, Sound.SILENCE, MUSIC, Sound.SILENCE);
  }

  @Test
  void aResumedGameHasItsLoopAndNoneOfItsOldSounds() {
    player.play(new Band(), Map.of()).press("a m a ctrl-c");
    TestSeat later = new TestSeat(player.storage).play(new Band(), Map.of()).press("enter");
    assertThat(later.speaker.played).isEmpty();
    assertThat(later.speaker.loops).containsExactly(MUSIC);
  }

  @Test
  void theSettingSilencesAtOnceAndIsKept() {
    player.play(new Band(), Map.of()).press("m esc").click("Settings").press("down right");
    player.press("esc esc a");
    assertThat(played).hasSize(1);
    assertThat(loops).containsExactly(MUSIC, Sound.SILENCE);
    assertThat(player.storage.files.get("config.properties")).contains("sound = off");
  }

  @Test
  void playByLinesIsSilent() {
    player.live = false;
    player.play(new Band(), Map.of()).type("add", "music");
    assertThat(player.saved("band")).containsExactly("add\nmusic\n");
    assertThat(played).isEmpty();
    assertThat(loops).isEmpty();
  }

  @Test
  void aReplayIsHeardAsItPlaysAndNotAsItSeeks() {
    String recording =
        "@cabinet-recording 1\n@activity band\n@rules 1\n@seed 1\nmusic\nadd\nadd\nadd\n";
    ReplayCursor cursor =
        new ReplayCursor(
            () -> ScriptReader.ofRecording(Lines.of("r", recording)),
            TestSeat.playable(new Band()));
    player.open(new ReplayScreen(player.seat, cursor, true)).pass(60_000);
    assertThat(played).hasSize(4);
    assertThat(loops).containsExactly(MUSIC, Sound.SILENCE);
    player.press("home end 5");
    assertThat(played).hasSize(4);
  }
}
