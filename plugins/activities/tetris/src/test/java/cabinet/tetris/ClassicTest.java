package cabinet.tetris;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.testkit.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClassicTest {
  private static Game play(String pieces, int rows, int cols) {
    return Game.of(new Tetris())
        .option("pieces", pieces)
        .option("rows", rows)
        .option("cols", cols)
        .start();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          I | [[0,3],[0,4],[0,5],[0,6]]
          J | [[0,4],[1,4],[1,5],[1,6]]
          L | [[0,6],[1,4],[1,5],[1,6]]
          O | [[0,4],[0,5],[1,4],[1,5]]
          S | [[0,5],[0,6],[1,4],[1,5]]
          T | [[0,5],[1,4],[1,5],[1,6]]
          Z | [[0,4],[0,5],[1,5],[1,6]]
          """)
  void aPieceEntersAtTheTopMiddle(String kind, String cells) {
    play(kind, 15, 10).expect("piece.kind " + kind).expect("piece.cells " + cells);
  }

  @Test
  void theBoardIsFifteenByTenAndTheModernActionsAreUnknown() {
    Game game = Game.of(new Tetris()).start();
    assertThat(game.strings("board")).hasSize(15).containsOnly("..........");
    assertThatThrownBy(() -> game.act("hold")).isInstanceOf(BadInput.class);
  }

  @Test
  void aPieceTurnsAnticlockwiseAboutItsCentre() {
    Game game = play("J", 15, 10);
    game.act("rotate").expect("piece.cells [[0,5],[1,5],[2,4],[2,5]]");
    game.act("repeat 3 rotate").expect("piece.cells [[0,4],[1,4],[1,5],[1,6]]");
  }

  @Test
  void aFreshICannotTurnUntilItHasFallenTwoRows() {
    Game game = play("I", 15, 10);
    game.act("down", "rotate").expect("piece.cells [[1,3],[1,4],[1,5],[1,6]]");
    game.act("down", "rotate").expect("piece.cells [[0,5],[1,5],[2,5],[3,5]]");
  }

  @Test
  void downNeverPlacesAPieceAndKeysDoNotMoveTheTick() {
    Game game = play("IO", 4, 5).act("wait 300", "repeat 9 down", "wait 199");
    game.expect("piece.kind I");
    game.advance(1).expect("piece.kind O").expect("board[3] IIII.");
  }

  @Test
  void aDropDoesNotMoveTheTickEither() {
    play("I", 15, 10).act("wait 499", "drop", "wait 1").expect("piece.cells[0] [1,3]");
  }

  @Test
  void rowsGoAtOnceAndScoreTheirNumberSquared() {
    Game game = play("OOT", 6, 4).act("left", "drop", "right", "drop");
    game.expect("score 4").expect("lines 2").expect("message Double: +4");
    assertThat(game.strings("board")).containsOnly("....");
  }

  @Test
  void whatStandsOverAClearedRowComesDown() {
    Game game = play("TI", 6, 4).act("drop", "drop");
    assertThat(game.strings("board")).endsWith("....", "..T.", ".TTT");
    game.expect("score 1");
  }

  @Test
  void theGameIsLostWhenAPieceCannotEnter() {
    Game game = play("O", 4, 6).act("drop").expect("outcome playing").act("drop");
    game.expect("outcome lost").expect("piece null");
    assertThat(game.scene().banner().orElseThrow().title()).isEqualTo("Game Over!");
    assertThat(game.scene().panel().get(0).label()).isEqualTo("Score");
  }

  @Test
  void piecesMayBeInLowerCaseAndAWrongOneIsNamed() {
    play("zi", 15, 10).act("drop", "drop").expect("piece.kind Z");
    assertThatThrownBy(() -> play("TX", 15, 10)).hasMessageContainingAll("'X'", "IJLOSTZ");
  }

  @Test
  void theDescriptionShowsTheFallingPieceOnTheBoard() {
    assertThat(play("LT", 5, 5).act("drop").scene().description())
        .containsExactly("Falling: T, shown as @", "..@..", ".@@@.", ".....", "...L.", ".LLL.");
  }
}
