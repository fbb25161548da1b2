package cabinet.ui.menu;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.ui.Counter;
import cabinet.ui.Race;
import cabinet.ui.TestSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HomeTest {
  private final TestSeat player = new TestSeat();

  @BeforeEach
  void install() {
    player.installed.addAll(0, List.of(new Race(true), new Counter(1, 0)));
  }

  private Menu menu() {
    return player.frame().menu().orElseThrow();
  }

  private String selected() {
    Menu.Row row = menu().rows().get(menu().selected());
    return (row.label() + " " + row.value()).strip();
  }

  private void finishLoading() {
    while (!player.background.isEmpty()) {
      player.background.remove(0).run();
      player.draw();
    }
  }

  @Test
  void theModesAreOfferedAndTheLastIsRemembered() {
    assertThat(player.menu().press("enter").screen()).contains("Points", "Dash", "Daily");
    assertThat(player.click("Dash").screen()).contains("three 0");
    player.press("e ctrl-c").menu().press("enter");
    assertThat(selected()).isEqualTo("Dash");
  }

  @Test
  void itLeadsWithTheGameThatWasLeftLast() {
    player.play(new Race(true), Map.of()).press("a q");
    player.play(new Counter(1, 0), Map.of()).press("a a q").menu();
    assertThat(selected()).isEqualTo("Counter Continue");
    assertThat(player.press("enter").screen()).contains("sum 2,");
    player.press("e").click("Quit");
    assertThat(menu().rows().get(0).label()).isEqualTo("Race");
    assertThat(menu().rows().get(0).value()).isEqualTo("Continue");
  }

  @Test
  void aGridIsWalkedByItsColumns() {
    player.menu().send(new Input.Columns(3));
    List<String> visited = new ArrayList<>();
    for (String key : "right down down right up up left".split(" ", -1)) {
      player.press(key);
      visited.add(menu().rows().get(menu().selected()).label());
    }
    assertThat(visited)
        .containsExactly("Counter", "Sokoban", "Records", "Settings", "Sokoban", "Race", "Race");
  }

  @Test
  void postersGetTheirPicturesAndProgressInTheBackground() {
    player.play(new Counter(1, 0), Map.of()).press("a a e ctrl-c");
    player.menu().send(new Input.Columns(4));
    assertThat(player.frame().posters().get(3).picture()).isNull();
    finishLoading();
    assertThat(player.frame().posters()).hasSize(4).allMatch(it -> it.picture() != null);
    assertThat(menu().rows().get(1).value()).isEqualTo("Best 2 sum");
    assertThat(menu().rows().get(3).value()).matches("0 of \\d+ solved");
  }

  @Test
  void aListLoadsOnlyTheSelectedActivity() {
    player.menu();
    assertThat(player.background).isEmpty();
  }

  @Test
  void theMarksOfANumberStepItAndTheRightArrowOpensAPage() {
    player.menu().press("enter down down down right");
    assertThat(menu().title()).isEqualTo("Options");
    String laps = menu().rows().get(2).action();
    for (String mark : List.of(Menu.Row.MORE, Menu.Row.MORE, Menu.Row.LESS)) {
      player.send(new Input.Pointer(Input.Gesture.PRESS, null, laps + " " + mark));
    }
    assertThat(selected()).isEqualTo("Laps ‹ 2 ›");
  }
}
