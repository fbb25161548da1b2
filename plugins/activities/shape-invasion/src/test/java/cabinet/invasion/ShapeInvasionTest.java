package cabinet.invasion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.scene.Target;
import cabinet.api.scene.Tile;
import cabinet.testkit.Game;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ShapeInvasionTest {
  private final Game game = Game.of(new ShapeInvasion()).start();

  /** Returns the fewest clicks that make the bottom match. */
  private static List<String> clicks(Game game) {
    List<String> bottom = new ArrayList<>(game.strings("bottom"));
    List<String> falling = game.strings("falling");
    List<String> clicks = new ArrayList<>();
    for (int place = 0; place < bottom.size(); place++) {
      int from = bottom.indexOf(falling.get(place));
      if (from != place) {
        Collections.swap(bottom, place, from);
        clicks.add("select " + (place + 1));
        clicks.add("select " + (from + 1));
      }
    }
    return clicks;
  }

  private void match() {
    clicks(game).forEach(game::act);
  }

  /** Looks for a second, then clicks every 0.7 s, and starts again if the wave lands first. */
  private static void playWaveAtHumanSpeed(Game game) {
    int left = game.number("waveMillis") - 1000;
    game.advance(1000);
    for (String click : clicks(game)) {
      if (left <= 700) {
        game.advance(left);
        return;
      }
      left -= 700;
      game.advance(700).act(click);
    }
  }

  @Test
  void aSecondSelectionSwapsAndTheSameOneClears() {
    List<String> expected = new ArrayList<>(game.strings("bottom"));
    game.act("select 2").expect("selected 2").act("select 2").expect("selected null");
    assertThat(game.strings("bottom")).isEqualTo(expected);
    game.act("select 1", "select 4").expect("selected null");
    Collections.swap(expected, 0, 3);
    assertThat(game.strings("bottom")).isEqualTo(expected);
  }

  @Test
  void aPlaceThatIsNotThereIsRefused() {
    game.act("select 6").expect("selected null");
    game.expect("message There is no shape 6: choose from 1 to 5.");
    assertThatThrownBy(() -> game.act("select red")).isInstanceOf(BadInput.class);
  }

  @Test
  void aMatchWinsAStarAndStartsANewWaveAtOnce() {
    List<String> falling = game.advance(2500).expect("progress 0.25").strings("falling");
    match();
    game.expect("stars 1").expect("progress 0").expect("selected null");
    assertThat(game.strings("bottom")).isEqualTo(falling).isNotEqualTo(game.strings("falling"));
  }

  @Test
  void aLandingCostsAStarAndTheSelection() {
    match();
    List<String> bottom = game.act("select 3").strings("bottom");
    game.advance(game.number("waveMillis") - 1L).expect("stars 1").advance(1).expect("stars 0");
    game.expect("selected null").expect("progress 0").expect("waveMillis 10000");
    assertThat(game.expect("outcome playing").strings("bottom")).isEqualTo(bottom);
  }

  @Test
  void aLandingWithNoStarLoses() {
    game.advance(9999).expect("outcome playing").advance(5000).expect("outcome lost");
    game.expect("stars 0").expect("progress 1").expect("seconds 10");
    assertThat(game.scene().banner().orElseThrow().title()).isEqualTo("YOU LOSE!");
  }

  @Test
  void eachStarCutsTheTimeByTwelvePercentAndFiveWin() {
    for (int star = 0; star < 5; star++) {
      int before = game.expect("outcome playing").number("waveMillis");
      match();
      assertThat(game.number("waveMillis")).isLessThanOrEqualTo(before * 88 / 100);
    }
    assertThat(game.expect("outcome won").scene().banner().orElseThrow().title())
        .isEqualTo("YOU WIN!");
  }

  @Test
  void theShapesFallASmallFractionOfAUnitEachFrame() {
    double before = invaderTop();
    game.advance(16);
    assertThat(invaderTop() - before).isStrictlyBetween(0.0, 0.05);
  }

  @Test
  void eachBottomShapeIsATargetAndBothRowsAreDescribed() {
    List<Target> targets =
        game.scene().stage().nodes().stream()
            .filter(Target.class::isInstance)
            .map(Target.class::cast)
            .toList();
    assertThat(targets).map(Target::label).isEqualTo(game.strings("bottom"));
    game.act(targets.get(3).action()).expect("selected 4");
    List<String> lines = game.scene().description();
    assertThat(lines.get(0)).containsSubsequence(game.strings("falling"));
    assertThat(lines.get(1)).containsSubsequence(game.strings("bottom"));
  }

  @Test
  void aWaveIsAnyOrderButTheBottomsOwn() {
    Set<List<Integer>> orders = new HashSet<>();
    for (int seed = 0; seed < 2000; seed++) {
      Defence defence = new Defence(new Dice(seed));
      orders.add(defence.falling().stream().map(defence.bottom()::indexOf).toList());
    }
    assertThat(orders).hasSize(119).doesNotContain(List.of(0, 1, 2, 3, 4));
  }

  @Test
  void aPlayerAtHumanSpeedWinsMostGamesAndStillMissesSomeWaves() {
    int won = 0;
    int waves = 0;
    int missed = 0;
    for (int seed = 0; seed < 200; seed++) {
      Game played = Game.of(new ShapeInvasion()).seed(seed).start();
      while (played.outcome() == Outcome.PLAYING) {
        playWaveAtHumanSpeed(played);
      }
      won += played.outcome() == Outcome.WON ? 1 : 0;
      waves += played.number("wave");
      missed += played.number("missed");
    }
    assertThat(won).isGreaterThan(150);
    assertThat(missed).isBetween(waves / 20, waves / 4);
  }

  private double invaderTop() {
    return game.scene().stage().nodes().stream()
        .filter(
            node -> node instanceof Tile tile && tile.sprite().equals(Sprites.flat(Figure.CIRCLE)))
        .mapToDouble(node -> node.box().y())
        .min()
        .orElseThrow();
  }

  @Test
  void aSelectedShapeIsLiftedAndLabelled() {
    Game game = Game.of(new ShapeInvasion()).start();
    assertThat(game.screen()).doesNotContain("PICKED");
    double resting = top(game);
    game.press("1").expect(":texts contains PICKED");
    assertThat(top(game)).isEqualTo(resting - 1);
  }

  private static double top(Game game) {
    String name = game.fact("bottom[0]") + " body";
    return game.scene().stage().nodes().stream()
        .filter(node -> node instanceof Tile tile && tile.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow()
        .box()
        .y();
  }
}
