package cabinet.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Theme;
import cabinet.ui.Counter;
import cabinet.ui.TestSeat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainMenuTest {
  private final TestSeat player = new TestSeat();

  @Test
  void typingSearchesAndTheOptionsFormStartsTheGame() {
    assertThat(player.menu().screen()).contains("Tetris", "Sokoban", "half.jar");
    assertThat(player.press("t e t").screen()).doesNotContain("Sokoban");
    assertThat(player.press("right").click("Options").press("down right").click("Play").screen())
        .containsIgnoringCase("hold");
    assertThat(player.press("q esc").screen()).contains("Search: tet");
  }

  @Test
  void afterACrashThePlayerIsBackInTheMenuAndIsToldWhy() {
    player.installed.add(0, new Counter(1, 0));
    assertThat(player.menu().press("enter a c").screen())
        .contains("Sorry", "IllegalStateException: broken");
    assertThat(player.press("enter enter").screen()).contains("Resume your saved game?");
    assertThat(player.seat.verdict()).isEmpty();
  }

  @Test
  void aSettingIsStoredAtOnceAndARebindingAppliesToTheGameInPlay() {
    player.play(new Counter(1, 0), Map.of()).press("esc").click("Settings").press("right");
    assertThat(player.frame().theme()).isSameAs(Theme.LIGHT);
    player.click("Keys").click("add").press("z esc esc esc z");
    assertThat(player.screen()).contains("sum 1,");
    assertThat(player.storage.files.get("config.properties"))
        .contains("theme = light", "keys.counter.add = z");
  }

  @ParameterizedTest
  @ValueSource(strings = {"esc", "ctrl-c"})
  void aKeyThatCannotBeBoundIsRefusedWithTheReason(String key) {
    player.live = false;
    player.play(new Counter(1, 0), Map.of()).type("menu", "Settings", "Keys", "add", key);
    assertThat(player.announced).last().asString().contains("always Cabinet's own");
    assertThat(player.storage.files).doesNotContainKey("config.properties");
  }

  @Test
  void aDamagedRecordLeavesTheListAndAGoodOneCanBeWatched() {
    player.installed.add(0, new Counter(1, 0));
    player.menu().press("enter a e q r e c enter enter");
    assertThat(player.screen()).contains("Sum 1", "2027-01-15");
    assertThat(player.press("enter").pass(2000).screen()).contains("The end of the recording.");

    player.storage.files.replaceAll((name, text) -> text.replace("\nadd\n", "\n"));
    TestSeat later = new TestSeat(player.storage);
    later.installed.add(new Counter(1, 0));
    assertThat(later.menu().press("r e c enter enter").screen()).contains("No records yet");
    assertThat(later.warnings)
        .singleElement()
        .asString()
        .contains("came out differently", ".aside");
  }
}
