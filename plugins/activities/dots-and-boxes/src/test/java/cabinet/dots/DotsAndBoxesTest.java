package cabinet.dots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Dice;
import cabinet.api.Outcome;
import cabinet.api.scene.Node;
import cabinet.api.scene.Target;
import cabinet.api.seats.Seated;
import cabinet.testkit.Game;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DotsAndBoxesTest {
  private static Game.Builder board(int rows, int cols) {
    return Game.of(new DotsAndBoxes()).option("rows", rows).option("cols", cols);
  }

  private static Game draw(Game game, String edges) {
    for (String edge : edges.split(" ", -1)) {
      game.act("edge " + edge);
    }
    return game;
  }

  @Test
  void itStartsOnFourByFourWithFifteenSeconds() {
    Game game = Game.of(new DotsAndBoxes()).start();
    assertThat(game.strings("boxes")).containsExactly("....", "....", "....", "....");
    game.expect("turn 1").expect("millisLeft 15000").expect("flashing false").expect("edges []");
  }

  @Test
  void theFourthSideCapturesAndMovesAgain() {
    Game game = draw(board(1, 2).start(), "h0,0 h1,0 v0,0 v0,1");
    game.expect("boxes [\"2.\"]").expect("scores [0,1]").expect("turn 2");
    game.expect("edges [\"h0,0\",\"h1,0\",\"v0,0\",\"v0,1\"]");
  }

  @Test
  void twoBoxesAtOnceGiveOneExtraMove() {
    Game game = draw(board(2, 2).start(), "h0,0 h1,0 v0,0 h0,1 h1,1 v0,2 v0,1");
    game.expect("scores [2,0]").expect("turn 1");
    game.act("edge h2,0").expect("turn 2");
  }

  @ParameterizedTest
  @CsvSource({
    "'h0,0',already taken",
    "'h3,0','no edge h3,0'",
    "'h0,2',no edge",
    "'v2,0',no edge",
    "'v0,-1',no edge"
  })
  void aRefusedEdgeLeavesTheClockRunning(String edge, String reason) {
    Game game = board(2, 2).start().act("edge h0,0", "wait 4000", "edge " + edge);
    assertThat((String) game.fact("message")).contains(reason);
    game.expect("turn 2").expect("millisLeft 11000").expect("edges [\"h0,0\"]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "h", "x0,0", "h0", "h0,0,0", "0,0", ",", "ha,b"})
  void anEdgeThatCannotBeReadIsBadInput(String edge) {
    assertThatThrownBy(() -> board(2, 2).start().act("edge " + edge))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("like h0,1");
  }

  @Test
  void aTimeOutPassesTheTurnAndFlashesFor400Milliseconds() {
    Game game = board(2, 2).option("seconds", 2).start();
    int calm = game.scene().stage().nodes().size();
    game.advance(1999).expect("turn 1").expect("millisLeft 1").expect("flashing false");
    game.advance(1).expect("turn 2").expect("millisLeft 2000").expect("flashing true");
    assertThat(game.scene().stage().nodes()).hasSizeGreaterThan(calm);
    assertThat(game.scene().status()).contains("TIME IS UP");
    game.advance(399).expect("flashing true");
    game.advance(1).expect("flashing false").expect("outcome playing");
    game.advance(3600).expect("turn 2").expect("flashing true");
  }

  @Test
  void thereIsUndoOnlyWithoutAClock() {
    board(2, 2).start().act("edge h0,0", "undo").expect("turn 2");
    Game untimed = board(2, 2).option("seconds", 0).start().act("edge h0,0", "wait 99000", "undo");
    untimed.expect("turn 1").expect("edges []").expect("millisLeft null");
  }

  @Test
  void undoTakesBackTheComputersReplyToo() {
    Game game = board(3, 3).option("seconds", 0).option("opponent", "easy").start();
    assertThat(game.act("edge h0,0").strings("edges")).hasSize(2);
    game.act("undo").expect("edges []");
  }

  @Test
  void theComputerMovesAfterATimeOut() {
    Game game = board(3, 3).option("opponent", "medium").start().advance(15_000);
    assertThat(game.strings("edges")).hasSize(1);
    game.expect("turn 1").expect("millisLeft 15000");
  }

  @Test
  void theOutcomeSaysWhoWonOnlyAgainstTheComputer() {
    Game people = draw(board(1, 1).start(), "h0,0 h1,0 v0,0 v0,1");
    people.expect("outcome done").expect("message Player 2 wins, 1 box to 0.");
    people.advance(60_000).expect("turn 2").expect("millisLeft 15000").expect("flashing false");
    board(1, 2).start().act("auto").expect("outcome draw");
    board(1, 1).option("opponent", "hard").start().act("auto").expect("outcome lost");
    board(2, 2).option("opponent", "hard").start().act("auto").expect("outcome won");
  }

  @Test
  void itDescribesTheBoard() {
    Game game = draw(board(1, 2).start(), "h0,0 h1,0 v0,0 v0,1 h0,1");
    assertThat(game.scene().description())
        .containsExactly(
            "   0   1   2",
            " 0 +---+---+",
            "   | 2 |",
            " 1 +---+   +",
            "Last move: h0,1",
            "Free edges: v0,2 h1,1");
  }

  @Test
  void clickingAnyTargetsEndsWithEveryBoxOwnedOnce() {
    Dice dice = new Dice(3);
    for (int round = 0; round < 25; round++) {
      int rows = 1 + dice.nextInt(5);
      int cols = 1 + dice.nextInt(5);
      Game game = board(rows, cols).start();
      for (int free = 2 * rows * cols + rows + cols; free > 0; free--) {
        List<Node> targets =
            game.scene().stage().nodes().stream()
                .filter(node -> node instanceof Target target && !target.isDisabled())
                .toList();
        assertThat(targets).hasSize(free);
        int mover = game.number("turn");
        int score = game.number("scores[" + (mover - 1) + "]");
        game.act(((Target) dice.pick(targets)).action());
        assertThat(game.number("turn") == mover)
            .isEqualTo(game.number("scores[" + (mover - 1) + "]") > score);
      }
      String boxes = String.join("", game.strings("boxes"));
      assertThat(boxes).hasSize(rows * cols).doesNotContain(".");
      assertThat(boxes.replace("2", "")).hasSize(game.number("scores[0]"));
      assertThat(game.outcome()).isNotEqualTo(Outcome.PLAYING);
    }
  }

  @Test
  void aClickOnATakenEdgeIsAnsweredAndTheKeysPassItBy() {
    Game game = board(1, 1).start().act(":click 4.5,1.5").expect("edges [\"h0,0\"]");
    game.act(":click 4.5,1.5").expect("message That edge is already taken.").expect("turn 2");
    game.press("up", "up", "enter").expect("edges.length 2");
  }

  @Test
  void aTurnIsToldInWordsWithAllItsBoxes() {
    Game people = draw(board(2, 2).start(), "h0,0 h1,0 v0,0 h0,1 h1,1 v0,2 v0,1");
    people.expect("message Player 1 took two boxes and moves again.");
    people.act("edge h2,0").expect("message Player 1 took two boxes. Player 2 to move.");

    Game game = board(4, 4).option("opponent", "medium").seed(3).start();
    Set<String> told = new HashSet<>();
    while (game.outcome() == Outcome.PLAYING) {
      int before = game.number("scores[1]");
      game.press("enter");
      if (game.number("scores[1]") == before + 2 && game.outcome() == Outcome.PLAYING) {
        assertThat((String) game.fact("message")).startsWith("The computer took two boxes.");
      }
      told.add((String) game.fact("message"));
    }
    assertThat(told)
        .contains("The computer drew an edge. Your move.")
        .anyMatch(sentence -> sentence.startsWith("The computer took "))
        .noneMatch(sentence -> sentence.matches(".*[hv]\\d.*"));
  }

  @Test
  void eachSeatIsToldItsSideAndOnlyTheMoverHasTargets() {
    Game game = board(1, 1).start();
    game.seat(1).expectScreen("Your turn").expectScreen("(you)").click("h0,0");
    game.seat(1).expectScreen("Waiting for Player 2");
    for (int seat : List.of(1, Seated.ONLOOKER)) {
      assertThat(game.seat(seat).scene().stage().nodes()).noneMatch(Target.class::isInstance);
    }
    assertThatThrownBy(() -> game.seat(1).act("edge h1,0")).hasMessage("seat 1 may not move now");
    game.seat(2).click("h1,0").seat(1).click("v0,0").seat(2).click("v0,1");
    game.seat(2).expect(":banner You win!").seat(1).expect(":banner Player 2 wins!");
  }

  @Test
  void aGameFromTwoSeatsHasTheFactsOfTheSameGameAtOneKeyboard() {
    Dice dice = new Dice(2);
    Game apart = board(3, 3).start();
    Game together = board(3, 3).start();
    while (together.outcome() == Outcome.PLAYING) {
      boolean across = dice.nextBoolean();
      String edge =
          (across ? "h" : "v") + dice.nextInt(across ? 4 : 3) + "," + dice.nextInt(across ? 3 : 4);
      if (!together.strings("edges").contains(edge)) {
        int mover = together.number("turn");
        assertThat(apart.mayMove(3 - mover)).isFalse();
        assertThat(apart.seat(mover).click(edge).facts()).isEqualTo(together.click(edge).facts());
      }
    }
  }

  @Test
  void againstTheComputerThereIsOneSeat() {
    Game game = board(2, 2).option("opponent", "easy").start();
    assertThatThrownBy(() -> game.seat(2)).hasMessageContaining("no seat 2");
    assertThat(game.seat(1).click("h0,0").scene()).isEqualTo(game.scene());
  }
}
