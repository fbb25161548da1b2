package cabinet.tetris;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Outcome;
import cabinet.api.scene.Text;
import cabinet.testkit.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModernTest {
  private static Game.Builder modern(String pieces) {
    return Game.of(new Tetris()).option("rules", "modern").option("pieces", pieces);
  }

  /** Returns a game whose T has just landed on the floor. */
  private static Game landed() {
    return modern("TO").start().act("repeat 18 down");
  }

  private static void wiggle(Game game, int moves, int millisApart) {
    for (int move = 0; move < moves; move++) {
      game.advance(millisApart).act(move % 2 == 0 ? "left" : "right");
    }
  }

  @Test
  void aPieceEntersInViewAndTurnsClockwiseInItsBox() {
    Game game = modern("T").start().expect("piece.cells [[0,4],[1,3],[1,4],[1,5]]");
    assertThat(game.strings("board")).hasSize(20).containsOnly("..........");
    game.act("rotate").expect("piece.cells [[0,4],[1,4],[1,5],[2,4]]");
    game.act("repeat 2 rotate-back").expect("piece.cells [[0,4],[1,3],[1,4],[2,4]]");
  }

  @Test
  void anIMayTurnIntoTheHiddenRows() {
    Game game = modern("I").start().expect("piece.cells [[0,3],[0,4],[0,5],[0,6]]");
    game.act("rotate").expect("piece.cells [[-1,5],[0,5],[1,5],[2,5]]");
  }

  @Test
  void aSoftDropScoresOneARowAHardDropTwoAndGravityNothing() {
    Game game = modern("O").start().advance(2000).expect("piece.cells[0] [2,4]").expect("score 0");
    game.act("repeat 3 down").expect("score 3").expect("ghost [[18,4],[18,5],[19,4],[19,5]]");
    game.act("drop").expect("score 29");
  }

  @Test
  void holdWorksOnceAPiece() {
    Game game = modern("TOI").start().act("rotate", "down", "hold");
    game.expect("hold T").expect("piece.kind O").expect("next [\"I\",\"T\",\"O\",\"I\",\"T\"]");
    game.act("hold")
        .expect("piece.kind O")
        .expect("message Place this piece before you hold again.");
    game.act("drop", "hold").expect("hold I").expect("piece.cells [[0,4],[1,3],[1,4],[1,5]]");
    game.expect("next[0] T");
  }

  @Test
  void aLandedPieceLocksAfterHalfASecond() {
    landed().advance(499).expect("piece.kind T").advance(1).expect("piece.kind O");
  }

  @Test
  void aBlockedMoveDoesNotResetTheDelay() {
    Game game = landed().act("repeat 3 left", "wait 400", "left", "down");
    game.advance(100).expect("piece.kind O");
  }

  @Test
  void fifteenMovesResetTheDelayAndTheSixteenthDoesNot() {
    Game game = landed();
    wiggle(game, 16, 400);
    game.advance(99).expect("piece.kind T").advance(1).expect("piece.kind O");
  }

  @Test
  void fallingLowerGivesTheResetsBack() {
    Game game = modern("IOT").start().act("drop", "repeat 17 down");
    wiggle(game, 16, 1);
    game.act("repeat 4 right", "down");
    wiggle(game, 15, 400);
    game.advance(499).expect("piece.kind O").advance(1).expect("piece.kind T");
  }

  @ParameterizedTest
  @ValueSource(strings = {"I", "J", "O", "S", "T"})
  void noPieceCanBeKeptUpBySpinningIt(String kind) {
    Game game = modern(kind + "ZZZ").start().act("repeat 20 down");
    for (int turn = 0; turn < 100; turn++) {
      game.act("rotate", "wait 100");
    }
    assertThat(game.strings("board").get(19)).contains(kind);
  }

  @Test
  void tenLinesMakeALevelThatFallsFasterAndScoresMore() {
    Game game = modern("I").option("cols", 4).start().act("repeat 9 drop").expect("level 1");
    game.act("drop").expect("level 2").expect("message Single, Combo 9: +550");
    game.advance(792).expect("piece.cells[0] [0,0]").advance(1).expect("piece.cells[0] [1,0]");
    game.act("drop").expect("message Single, Combo 10: +1200");
  }

  @Test
  void aPieceThatLocksWhollyAboveTheBoardLoses() {
    Game game = modern("O").option("rows", 4).start().act("drop", "drop");
    game.expect("outcome playing").expect("piece.cells[0] [-2,4]");
    game.act("drop").expect("outcome lost").expect("piece null").expect("ghost null");
  }

  @Test
  void aBotClearsAThousandLines() {
    Game game = modern("").seed(2).start();
    while (game.outcome() == Outcome.PLAYING && game.number("lines") < 1000) {
      Bot.placeOne(game);
    }
    game.expect("outcome playing").expect("lines > 999").expect("level 101");
  }

  @Test
  void aStartingLevelSetsTheSpeedAndTheScoreAndRisesAfterTenLines() {
    Game game = modern("I").option("cols", 4).option("start-level", 5).start().expect("level 5");
    game.advance(354).expect("piece.cells[0] [0,0]").advance(1).expect("piece.cells[0] [1,0]");
    game.act("drop").expect("message Single: +500").act("repeat 9 drop").expect("level 6");
  }

  @ParameterizedTest
  @ValueSource(strings = {"I", "J", "L", "O", "S", "T", "Z"})
  void inTheOpenAHalfTurnIsTwoQuarters(String kind) {
    assertThat(modern(kind).start().act("repeat 5 down", "rotate-half").facts())
        .isEqualTo(modern(kind).start().act("repeat 5 down", "repeat 2 rotate").facts());
  }

  @Test
  void aHalfTurnKicksOffTheFloorAndTheWalls() {
    landed().press("v").expect("piece.cells [[18,3],[18,4],[18,5],[19,4]]");
    Game game = modern("T").start().act("repeat 5 down", "rotate", "repeat 9 left", "rotate-half");
    game.expect("piece.cells [[5,1],[6,0],[6,1],[7,1]]");
  }

  @Test
  void aClearIsNamedInTheWellForAMoment() {
    Game game = modern("I").option("cols", 4).start().act("drop");
    game.expect(":texts contains +100").advance(1200);
    assertThat(game.scene().stage().nodes())
        .noneMatch(node -> node instanceof Text text && text.text().equals("+100"));
  }
}
