package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.media.Sound;
import cabinet.api.render.Highlight;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.rpssl.Rpssl;
import cabinet.ui.TestSeat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SecretPlaysTest {
  private static TestSeat played(String plays) {
    TestSeat player = new TestSeat().play(new Rpssl(), Map.of());
    for (String play : plays.split(" ", -1)) {
      player.press(play + " enter");
    }
    return player;
  }

  @Test
  void gamesAreRevealedOneAtATimeAndTheResultComesLast() {
    TestSeat player = played("r p l l l p");
    assertThat(player.frame().scene().description()).isEmpty();
    assertThat(player.pass(700).frame().scene().description()).hasSize(1);
    assertThat(player.pass(1400).frame().scene().description()).hasSize(2);
    assertThat(player.pass(1400).frame().scene().description()).hasSize(3);
    assertThat(player.frame().bannerButtons()).isEmpty();
    assertThat(player.announced).noneMatch(sentence -> sentence.contains("round"));
    assertThat(player.speaker.played).doesNotContain(Sound.WIN);

    assertThat(player.pass(700).frame().bannerButtons()).isNotEmpty();
    assertThat(player.announced).containsOnlyOnce("Player 1 wins the round, 2-1.");
    assertThat(player.speaker.played).containsOnlyOnce(Sound.WIN);
  }

  @Test
  void whatIsShownOwesNothingToTheGamesStillToCome() {
    TestSeat won = played("r r r l l l");
    TestSeat lost = played("r r r l p p");
    assertThat(won.frame().scene()).isEqualTo(lost.frame().scene());
    assertThat(won.pass(2099).frame().scene()).isEqualTo(lost.pass(2099).frame().scene());
    assertThat(won.frame().hints()).isEqualTo(lost.frame().hints());
    assertThat(won.pass(1).frame().scene()).isNotEqualTo(lost.pass(1).frame().scene());
  }

  @Test
  void enterSkipsTheRevealAndNeverTheResult() {
    TestSeat player = played("r r r l l l").press("enter").pass(5000);
    assertThat(player.announced).containsOnlyOnce("Player 1 wins the round, 2-0.");
    assertThat(played("r r r l l l").press("enter").frame().bannerButtons()).isNotEmpty();
  }

  @Test
  void aClickedCardStaysUnlitUntilThePointerLeavesIt() {
    TestSeat player = played("r r");
    Box paper = new Box(7, 4, 0.1, 0.1);
    player.send(new Input.Pointer(Input.Gesture.MOVE, paper, null));
    assertThat(player.frame().hover().box()).isNotNull();
    for (Input.Gesture gesture :
        List.of(Input.Gesture.PRESS, Input.Gesture.RELEASE, Input.Gesture.MOVE)) {
      player.send(new Input.Pointer(gesture, paper.moved(0.5, 0), null));
      assertThat(player.frame().hover()).isEqualTo(Highlight.NONE);
      assertThat(player.frame().focus()).isEqualTo(Highlight.NONE);
    }
    player.send(new Input.Pointer(Input.Gesture.MOVE, paper.moved(5, 0), null));
    assertThat(player.frame().hover().box()).isNotNull();
  }
}
