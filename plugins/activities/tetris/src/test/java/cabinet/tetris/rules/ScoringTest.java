package cabinet.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoringTest {
  private static int place(Scoring scoring, int rows, boolean spin, int level) {
    return scoring.placed(IntStream.range(0, rows).boxed().toList(), spin, level).points();
  }

  private static ModernGame over(String piece, String... rows) {
    List<String> lines = new ArrayList<>(Collections.nCopies(8, "....."));
    lines.addAll(List.of(rows));
    return new ModernGame(new Board(lines, 4), Dealer.repeating(piece), 1);
  }

  private static void land(ModernGame game) {
    for (int row = 0; row < 10; row++) {
      game.shift(1, 0);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0,false,0",
    "1,false,100",
    "2,false,300",
    "3,false,500",
    "4,false,800",
    "0,true,400",
    "1,true,800",
    "2,true,1200",
    "3,true,1600"
  })
  void aClearScoresByTheTableTimesTheLevel(int rows, boolean spin, int points) {
    assertThat(place(new Scoring(), rows, spin, 3)).isEqualTo(3 * points);
  }

  @Test
  void onlyAnEasyClearBreaksBackToBack() {
    Scoring scoring = new Scoring();
    List<Integer> points = new ArrayList<>();
    for (int rows : List.of(4, 0, 2, 4, 1, 4)) {
      points.add(place(scoring, rows, rows == 0 || rows == 2, 1));
      place(scoring, 0, false, 1);
    }
    assertThat(points).containsExactly(800, 400, 1800, 1200, 100, 800);
  }

  @Test
  void aComboGrowsUntilAPieceClearsNothing() {
    Scoring scoring = new Scoring();
    assertThat(Stream.of(1, 1, 2, 0, 1).map(rows -> place(scoring, rows, false, 2)))
        .containsExactly(200, 300, 800, 0, 200);
  }

  @Test
  void aTTurnedUnderAnOverhangIsASpin() {
    ModernGame game = over("T", "ZZ...", "Z...Z", "ZZ.ZZ");
    game.rotate(true);
    land(game);
    game.rotate(true);
    assertThat(game.drop()).isEqualTo(new Clear(List.of(5, 6), 1200, true, false, 0));
  }

  @Test
  void aTThatFellIntoPlaceIsNoSpin() {
    ModernGame game = over("T", "ZZ...", "ZZ..Z", "ZZ.ZZ");
    game.rotate(true);
    assertThat(game.drop()).isEqualTo(new Clear(List.of(5, 6), 300, false, false, 0));
  }

  @Test
  void twoCornersAreNoSpin() {
    ModernGame game = over("T", ".....", "Z...Z", "ZZ.ZZ");
    game.rotate(true);
    land(game);
    game.rotate(true);
    assertThat(game.drop().points()).isEqualTo(300);
  }

  @Test
  void aWallFillsTwoCorners() {
    ModernGame game = over("T", ".....", ".....", ".ZZZZ");
    game.shift(0, -1);
    land(game);
    game.rotate(true);
    assertThat(game.drop().names()).containsExactly("T-spin", "Single");
  }
}
