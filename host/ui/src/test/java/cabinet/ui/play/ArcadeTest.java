package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Activity;
import cabinet.api.Dice;
import cabinet.api.Info;
import cabinet.api.render.Input;
import cabinet.engine.run.Playable;
import cabinet.match.GameRequest;
import cabinet.match.profile.Daily;
import cabinet.match.profile.Ranking;
import cabinet.match.profile.RecordTable;
import cabinet.sokoban.Sokoban;
import cabinet.tetris.Tetris;
import cabinet.ui.Race;
import cabinet.ui.TestSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Protected runs, and something to beat. */
class ArcadeTest {
  private final TestSeat player = new TestSeat();
  private final Playable race = TestSeat.playable(new Race(true));

  private TestSeat score(int points) {
    for (int i = 0; i < points; i++) {
      player.send(new Input.KeyDown("a", "a", true)).send(new Input.KeyUp("a")).pass(200);
    }
    return player;
  }

  private void finish(Activity activity, int points) {
    player.play(activity, Map.of());
    score(points).press("e").click("Quit");
  }

  private List<String> table() {
    List<Ranking> rankings = player.seat.profile().records().verified(race);
    return RecordTable.of(rankings, race.info()).stream()
        .flatMap(
            part ->
                part.lines().stream()
                    .map(it -> part.heading() + " " + it.label() + " " + it.words()))
        .toList();
  }

  private List<String> results() {
    return player.frame().results().stream().map(it -> it.label() + " " + it.text()).toList();
  }

  @Test
  void aGameOnTheClockCountsDownBeforeItGoesOn() {
    player.play(new Race(true), Map.of()).pass(250).press("p esc");
    for (int count = 3; count > 0; count--) {
      assertThat(player.frame().countdown()).isEqualTo(count);
      assertThat(player.frame().message()).isEqualTo("Going on in " + count);
      assertThat(player.pass(500).screen()).contains("at 2.");
    }
    assertThat(player.pass(100).screen()).contains("at 3.");
  }

  @Test
  void aMoveEndsTheCountDownAndLeavingPausesIt() {
    player.play(new Race(true), Map.of()).pass(250).press("p esc a").pass(100);
    assertThat(player.screen()).contains("points 1 at 3.");
    assertThat(player.press("p esc").send(Input.Notice.AWAY).pass(9000).screen())
        .contains("Paused");
  }

  @ParameterizedTest
  @ValueSource(strings = {"r u", "r r u", "r backspace", "r ctrl-z"})
  void aRestartCanBeTakenBack(String keys) {
    player.play(new Race(true), Map.of());
    assertThat(score(2).press(keys).screen()).contains("points 2 at 4.");
    assertThat(player.frame().countdown()).isEqualTo(3);
    player.press("a e");
    assertThat(table()).containsExactly("Points 1. Score 3");
    assertThat(player.saved("race")).isEmpty();
  }

  @Test
  void aRunThatIsGivenUpStillCountsOnceItCanNoLongerBeTakenBack() {
    player.play(new Race(true), Map.of());
    assertThat(score(2).press("r").screen()).contains("U takes you back");
    assertThat(player.pass(9000).press("p").screen()).contains("Back to the last run");
    assertThat(table()).isEmpty();
    assertThat(player.press("esc").pass(1100).press("u").screen()).contains("points 0");
    assertThat(table()).containsExactly("Points 1. Score 2");
    assertThat(player.warnings).isEmpty();
  }

  @Test
  void aSavedGameThatIsDeclinedStillCounts() {
    player.play(new Race(true), Map.of());
    score(2).press("q").play(new Race(true), Map.of()).click("New game");
    assertThat(table()).containsExactly("Points 1. Score 2");
  }

  @Test
  void theTenBestAreKeptWhateverTheOrderOfPlay() {
    List<Integer> scores = new Dice(3).shuffled(IntStream.range(0, 14).boxed().toList());
    scores.forEach(points -> finish(new Race(true), points));
    assertThat(table())
        .isEqualTo(
            IntStream.range(1, 11).mapToObj(i -> "Points " + i + ". Score " + (14 - i)).toList());
    assertThat(player.storage.list("records/race")).hasSize(10);
  }

  @Test
  void theBestIsInViewAndTheEndHasItsFigures() {
    finish(new Race(true), 9);
    player.play(new Race(true), Map.of());
    assertThat(score(6).frame().best().orElseThrow().text()).isEqualTo("9");
    assertThat(player.press("e").screen()).doesNotContain("New best");
    assertThat(results()).containsExactly("Score 6", "Time 0:01", "Place 2nd");
  }

  @Test
  void aModeHasItsOwnMeasureAndATimeReadsAsOne() {
    player.play(new Race(true), Map.of("goal", "three")).pass(66_850);
    assertThat(score(3).screen()).contains("New best! Time 1:07.25");
    player.press("r");
    score(1).press("e");
    assertThat(table()).containsExactly("Dash 1. Time 1:07.25");
  }

  @Test
  void eachMeasureHasAListOfItsOwn() {
    player.play(new Tetris(), Map.of("rules", "modern")).press("space r ctrl-c");
    player.play(new Tetris(), Map.of("rows", "4")).pass(60_000);
    Info info = new Tetris().info();
    assertThat(RecordTable.of(player.seat.profile().records().rankings(info), info))
        .extracting(RecordTable.Section::heading)
        .containsExactly("Classic, rows 4", "Classic, rows 4, by lines", "Modern");
  }

  @Test
  void aNewOptionDoesNotOrphanOlderRecords() {
    finish(new Race(false), 5);
    finish(new Race(true), 4);
    assertThat(table()).containsExactly("Points 1. Score 5", "Points 2. Score 4");
  }

  @Test
  void levelsStandInTheirOrderWhateverTheOrderOfPlay() {
    StringBuilder levels = new StringBuilder();
    for (int width = 0; width < 12; width++) {
      String wall = "#".repeat(5 + width) + "\n";
      levels.append(wall + "#" + " ".repeat(width) + "@$.#\n" + wall + "\n");
    }
    player.files.files.put("own.xsb", levels.toString());
    for (String level : List.of("1", "12", "2")) {
      player.play(new Sokoban(), Map.of("levels", "own.xsb", "level", level)).press("right ctrl-c");
    }
    Info info = new Sokoban().info();
    assertThat(RecordTable.of(player.seat.profile().records().rankings(info), info).get(0).lines())
        .extracting(line -> line.label() + " " + line.words())
        .containsExactly("1. Moves 1, Pushes 1", "2. Moves 1, Pushes 1", "12. Moves 1, Pushes 1");
  }

  @Test
  void aStreakGrowsByTheDayAndEndsWhenOneIsMissed() {
    List<String> streaks = new ArrayList<>();
    for (int days : new int[] {0, 0, 1, 1, 2}) {
      player.skip(days * 86_400_000L);
      GameRequest request = player.request(race, Map.of()).daily(Daily.today(player));
      player.open(player.launcher.screen(request, IfSaved.IGNORE)).press("e");
      streaks.add(player.frame().corner() + ": " + results().get(results().size() - 1));
      player.press("ctrl-c");
    }
    assertThat(streaks)
        .containsExactly(
            "Daily 2027-01-15: Streak 1 day",
            "Daily 2027-01-15: Streak 1 day",
            "Daily 2027-01-16: Streak 2 days",
            "Daily 2027-01-17: Streak 3 days",
            "Daily 2027-01-19: Streak 1 day");
  }

  @Test
  void theHelpTeachesTheRulesOfTheMode() {
    assertThat(player.play(new Race(true), Map.of("goal", "three")).press("?").screen())
        .contains("Press A for a point.", "The third ends it.");
  }

  @Test
  void optionsCanBeChangedFromThePauseMenu() {
    player.play(new Race(true), Map.of());
    score(1).press("p").click("Options").press("down right").click("Play");
    assertThat(player.screen()).contains("three 0");
    assertThat(player.press("u").screen()).contains("points 1");
  }
}
