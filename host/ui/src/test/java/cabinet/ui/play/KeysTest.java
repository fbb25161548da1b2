package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Control;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Target;
import cabinet.sokoban.Sokoban;
import cabinet.ui.Counter;
import cabinet.ui.TestSeat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Who gets a key, the activity or the host, and what the player is told about that. */
class KeysTest {
  private static final Control LETTERS =
      Control.of("type", "Letter").typing("abcdefghijklmnopqrstuvwxyzé0123456789");
  private static final Control END = Control.of("end", "End", "enter");

  private final TestSeat player = new TestSeat();

  private Toy play(Control... controls) {
    Target door = Target.of(new Box(0, 0, 1, 1), "Door", "end door").orRightClick("end hard");
    Toy toy = new Toy(canvas -> canvas.add(door), controls);
    player.play(toy, Map.of());
    return toy;
  }

  private List<String> hints() {
    return player.frame().hints().stream().map(KeysTest::words).toList();
  }

  private static String words(Hint hint) {
    return hint.keys() + " " + hint.label();
  }

  private List<String> rows() {
    return player.frame().menu().orElseThrow().rows().stream()
        .map(row -> (row.label() + " " + row.value()).strip())
        .toList();
  }

  @Test
  void noKeyThatTheActivityHasTakenIsNamedForTheHost() {
    play(END, Control.of("own", "Own", "q", "r", "?", "esc", "f"));
    assertThat(hints())
        .containsExactly(
            "←↑↓→ Move", "Space Choose", "Enter End", "Q Own", "P Menu", "F1 Help", "Ctrl-C Quit");
    player.press("p");
    assertThat(rows()).contains("Restart", "Help F1", "Save and quit Ctrl-C");
    player.click("Help");
    assertThat(rows())
        .containsExactly(
            "End Enter",
            "Own Q R ? Esc F",
            "Point and choose Mouse, or ←↑↓→ Space",
            "Pause and menu P",
            "Help F1",
            "Save and quit Ctrl-C");
  }

  @Test
  void theHelpNamesUndoAndHintsWhereThereAreSome() {
    player.play(new Sokoban(), Map.of()).press("?");
    assertThat(rows()).contains("Undo U Backspace", "Redo Y Ctrl-Y", "Hint H");
  }

  @Test
  void whereHPlaysAHintItsSetOfLettersMovesNothing() {
    player.files.files.put("own.xsb", "######\n#@$ .#\n######\n");
    String start = player.play(new Sokoban(), Map.of("levels", "own.xsb")).screen();
    assertThat(player.press("l").screen()).isEqualTo(start);
    assertThat(player.press("d").screen()).isNotEqualTo(start);
  }

  @Test
  void typingTakesTheHostsLettersButNotAnotherControls() {
    Toy toy = play(LETTERS, END, Control.of("left", "Left", "left"), Control.of("tip", "Tip", "t"));
    player.press("q r p u a h t 7 - left");
    player.send(new Input.KeyDown("é", "É", false)).send(new Input.KeyDown("ctrl-a", "", false));
    assertThat(String.join(",", toy.sent))
        .isEqualTo("type q,type r,type p,type u,type a,type h,tip,type 7,left,type é");
    assertThat(hints()).startsWith("A-Z É 0-9 Letter").endsWith("? Help", "Ctrl-C Quit");
  }

  @Test
  void doubledLettersAreNeverTakenForRepeats() {
    Toy toy = play(LETTERS);
    player.press("l").pass(400).press("l").pass(30).press("l");
    assertThat(toy.sent).hasSize(3);
  }

  @Test
  void inATypingGameTheFocusWaitsForTabAndALetterLeavesItAgain() {
    Toy toy = play(LETTERS, END);
    player.press("tab");
    assertThat(hints()).contains("Enter Choose").doesNotContain("Enter End");
    player.press("f enter");
    assertThat(toy.sent).containsExactly("type f", "end");
  }

  @Test
  void typingOnPastTheEndNeitherRestartsNorQuitsUntilThePlayerStops() {
    Toy toy = play(LETTERS, END);
    player.press("enter");
    for (String letter : "requirement".split("", 11)) {
      player.pass(220).press(letter);
    }
    player.pass(220).press("enter");
    assertThat(toy.starts).isOne();
    assertThat(hints()).contains("R Restart", "Q Quit");
    player.pass(300).press("r").pass(300).press("r").pass(300).press("r");
    assertThat(toy.starts).isEqualTo(2);
  }

  @Test
  void controlZAndControlYUndoAndRedo() {
    player.play(new Counter(1, 0), Map.of()).press("a a");
    assertThat(player.press("ctrl-z").screen()).contains("sum 1,");
    assertThat(player.press("ctrl-y").screen()).contains("sum 2,");
  }

  @Test
  void f11TogglesFullScreenOnAnyScreenForGoodUnlessTheActivityTakesIt() {
    assertThat(player.menu().press("f11").frame().isFullScreen()).isTrue();
    assertThat(new TestSeat(player.storage).menu().frame().isFullScreen()).isTrue();
    Toy toy = play(Control.of("own", "Own", "f11"));
    assertThat(player.press("f11").frame().isFullScreen()).isTrue();
    assertThat(toy.sent).containsExactly("own");
    assertThat(player.press("esc f11").frame().isFullScreen()).isFalse();
  }
}
