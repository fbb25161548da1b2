package cabinet.ui.play;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Dice;
import cabinet.api.render.Input;
import cabinet.engine.facts.ExpectationFailed;
import cabinet.engine.run.ActivityFailure;
import cabinet.engine.run.Clock;
import cabinet.sokoban.Sokoban;
import cabinet.tetris.Tetris;
import cabinet.ui.Counter;
import cabinet.ui.TestSeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayScreenTest {
  private static final String LEVELS =
      "; One\n#####\n#@$.#\n#####\n\n; Two\n#######\n#@ $ .#\n#######\n";

  private final TestSeat player = new TestSeat();

  private TestSeat sokoban() {
    player.files.files.put("own.xsb", LEVELS);
    return player.play(new Sokoban(), Map.of("levels", "own.xsb"));
  }

  @Test
  void timeFollowsTheClockAndStandsStillInAPauseOrAStall() {
    player.play(new Counter(1, 100), Map.of()).pass(350);
    assertThat(player.screen()).contains("ticks 3.");
    assertThat(player.press("p").pass(9000).screen()).contains("Paused");
    assertThat(player.press("esc").pass(1550).screen()).contains("ticks 4.");
    assertThat(player.stall(60_000).screen()).contains("ticks 5.");
  }

  @Test
  void drawingAFrameChangesNothing() {
    player.play(new Counter(1, 100), Map.of()).press("a");
    String screen = player.screen();
    long wake = player.seat.nextWake();
    assertThat(player.draw().draw().screen()).isEqualTo(screen);
    assertThat(player.seat.nextWake()).isEqualTo(wake);
  }

  @Test
  void whateverTheTimingEveryMoveIsSavedWithinHalfASecond() {
    Dice dice = new Dice(5);
    player.play(new Counter(1, 0), Map.of());
    List<Long> moments = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      player.send(new Input.KeyDown("a", "a", true)).send(new Input.KeyUp("a"));
      moments.add(player.now());
      player.pass(1 + dice.nextInt(dice.nextBoolean() ? 30 : 700));
      long due = moments.stream().filter(moment -> player.now() - moment >= 500).count();
      assertThat(String.join("", player.saved("counter")).lines().filter("add"::equals).count())
          .isGreaterThanOrEqualTo(due);
    }
  }

  @Test
  void anIdleGameWantsNoWaking() {
    assertThat(sokoban().press("up").pass(1000).seat.nextWake()).isEqualTo(Clock.NEVER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"p", "esc", "q", "ctrl-c", "left"})
  void aPressThatMightHaveBeenARepeatStillCountsWhenAnotherKeyFollows(String next) {
    player
        .play(new Tetris(), Map.of())
        .press("space")
        .pass(400)
        .press("space")
        .pass(50)
        .press(next);
    player.send(Input.Notice.CLOSED);
    assertThat(player.saved("tetris").get(0).lines().filter("drop"::equals)).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"true,c", "true,x", "false,crash", "false,spoil"})
  void aCrashInAMoveOrItsPictureLeavesTheSavedGameAsItWasJustBefore(boolean live, String move) {
    player.live = live;
    player.play(new Counter(1, 0), Map.of());
    if (live) {
      player.press("a a " + move);
    } else {
      player.type("add", "add", move);
    }
    assertThat(player.seat.verdict()).get().isInstanceOf(ActivityFailure.class);
    assertThat(
            new TestSeat(player.storage)
                .play(new Counter(1, 0), Map.of())
                .click("Continue")
                .screen())
        .contains("sum 2,");
  }

  @Test
  void aSavedGameOnTheClockIsOfferedAndGoesOnPaused() {
    player.play(new Counter(1, 100), Map.of()).pass(250).press("a q");
    TestSeat later = new TestSeat(player.storage).play(new Counter(1, 100), Map.of());
    assertThat(later.screen()).contains("Resume your saved game?");
    assertThat(later.click("Continue").pass(5000).screen()).contains("Paused");
    assertThat(later.press("esc").pass(1550).screen()).contains("sum 1, ticks 3.");
    assertThat(later.saved("counter")).hasSize(1);
  }

  @Test
  void savingOverAFileAsksAndThenMakesTheMoveAgain() {
    player.files.files.put("sum.txt", "theirs");
    assertThat(player.play(new Counter(1, 0), Map.of()).press("a s").click("Keep").screen())
        .contains("Nothing was written.");
    assertThat(player.files.files).containsEntry("sum.txt", "theirs");
    player.press("s").click("Replace");
    assertThat(player.files.files).containsEntry("sum.txt", "1");
  }

  @Test
  void aWonLevelIsARecordAndEnterLeadsOnButNotAtOnce() {
    assertThat(sokoban().press("right enter").screen()).contains("New best!", "Next level", "One");
    assertThat(player.pass(400).press("enter").screen()).contains("Two");
    player.press("esc").click("Levels").send(new Input.Columns(4));
    assertThat(player.screen()).contains("1 of 2", "✓");
  }

  @Test
  void hintsArePlayedAtAPaceUntilAKeyStopsThem() {
    sokoban()
        .press("right")
        .click("Next level")
        .press("esc")
        .click("Play it for me")
        .pass(100)
        .press("esc");
    String stopped = player.screen();
    assertThat(player.pass(5000).screen())
        .isEqualTo(stopped)
        .doesNotContain("Paused", "Play again");
    assertThat(player.press("esc").click("Play it for me").pass(5000).screen()).contains("(hints)");
  }

  @Test
  void typedLinesAreScriptLinesOrCommandsAndAFailedExpectationIsTheVerdict() {
    player.live = false;
    player
        .play(new Counter(1, 100), Map.of())
        .type("repeat 3 add", "undo", "wait 200", "help", "expect sum 9");
    assertThat(player.screen()).contains("sum 2, ticks 2.");
    assertThat(player.announced).hasSize(2).first().asString().startsWith("Type one of: add");
    assertThat(player.seat.verdict()).get().isInstanceOf(ExpectationFailed.class);
  }

  @Test
  void newCodeTakesOverTheGameUnlessItCannotReplayIt() {
    Reloader reloader = new Reloader(player.seat, player.launcher, player.warnings::add);
    player.play(new Counter(1, 0), Map.of()).press("a a a u");
    reloader.compiled(() -> TestSeat.playable(new Counter(0, 0)));
    reloader.applyPending();
    assertThat(player.draw().screen()).contains("cannot replay", "IllegalStateException", "sum 2,");

    reloader.compiled(() -> TestSeat.playable(new Counter(10, 0)));
    reloader.applyPending();
    assertThat(player.draw().screen()).contains("Reloaded.", "sum 20,");
    assertThat(player.press("y").screen()).contains("sum 30,");
    assertThat(player.saved("counter")).hasSize(1);
  }
}
