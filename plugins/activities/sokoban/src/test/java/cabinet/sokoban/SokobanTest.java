package cabinet.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cabinet.api.BadInput;
import cabinet.api.Outcome;
import cabinet.api.scene.Tile;
import cabinet.sokoban.reader.Reading;
import cabinet.testkit.Game;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SokobanTest {
  private static final String ROOM =
      """
      Title: Café
      #######
      #     #
      #@$   #
      #   . #
      #     #
      #######
      """;

  private static Game.Builder on(String levels) {
    return Game.of(new Sokoban()).file("set.xsb", levels).option("levels", "set.xsb");
  }

  @Test
  void theFactsTellTheWholeGame() {
    Game game = on(ROOM).start().act("right", "moves R ur D");
    assertThat(game.facts())
        .contains("\"levels\":1,\"level\":1,\"title\":\"Café\"", "\"solution\":\"RRurD\"");
    assertThat(game.strings("board"))
        .containsExactly("#######", "#     #", "#   @ #", "#   * #", "#     #", "#######");
    game.expect("outcome won").expect("moves 5").expect("pushes 3");
    game.act("left").expect("moves 5");
  }

  @Test
  void theKeeperFacesTheWayHeWalks() {
    Game game = on("#######\n#@ $ .#\n#######").start();
    game.press("right", "right", "u").expect("moves 1");
    game.expectScreen(
        """
        /@@\\ +----+
        ( o> | $$ |        ..
        /||\\ +----+
        """);
  }

  @Test
  void aFileInAnotherEncodingReadsTheSame() {
    for (var charset : List.of(StandardCharsets.ISO_8859_1, StandardCharsets.UTF_16)) {
      on("").file("set.xsb", ROOM.getBytes(charset)).start().expect("title Café");
    }
  }

  @Test
  void eachActionThatMovesTheKeeperIsOneUndoPoint() {
    Game game = on(ROOM).start().act("up", "up", "walk 1,5", "walk 0,0", "moves ddd");
    game.expect("solution urrrrddd");
    game.act("undo").expect("solution urrrr");
    game.act("undo").expect("solution u");
    game.act("undo").expect("moves 0");
    game.act("redo", "redo").expect("solution urrrr");
  }

  @Test
  void undoGoesBackFromTheWin() {
    on(ROOM).start().act("moves rrur", "down", "undo").expect("outcome playing").expect("moves 4");
  }

  @Test
  void aLongGameIsUndoneStepByStep() {
    Game game = on(ROOM).start().act("repeat 20000 moves ud", "repeat 300 undo");
    game.expect("moves 39400").expect("pushes 0");
  }

  @Test
  void whatIsRefusedSaysWhy() {
    Game game = on(ROOM).start();
    game.act("walk 2,2").expect("message There is no way to walk there.");
    game.act("walk -1,99").expect("message There is no way to walk there.");
    game.act("push 1,1 1,2").expect("message There is no box there.");
    game.act("push 2,2 0,0").expect("message The box cannot be pushed there.").expect("moves 0");
    game.act("moves uur").expect("message Step 2 of 3 is blocked.").expect("solution u");
  }

  @Test
  void stepsThatCannotBeReadAreBadInputAndChangeNothing() {
    Game game = on(ROOM).start();
    assertThatThrownBy(() -> game.act("moves urx"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("'x'");
    assertThatThrownBy(() -> game.act("moves")).hasMessageContaining("moves needs steps");
    game.expect("moves 0");
  }

  @Test
  void aClickWalksAndTwoClicksPush() {
    Game game = on(ROOM).start().act("click 1,1").expect("solution u");
    int nodes = game.scene().stage().nodes().size();
    game.act("click 2,2").expect("moves 1");
    // Every other square of the room is marked as a place for the box.
    assertThat(game.scene().stage().nodes()).hasSize(nodes + 19);
    game.act("click 3,4").expect("outcome won").expect("pushes 3");
    game.act("undo").expect("solution u");
  }

  @Test
  void aSecondClickOnTheBoxLetsGoOfIt() {
    on(ROOM)
        .start()
        .act("click 2,2", "click 2,2", "click 3,4")
        .expect("pushes 0")
        .expect("moves 4");
  }

  @Test
  void aDeadBoxIsAnnouncedOnceAndMarkedUntilItIsUndone() {
    Game game = on(ROOM).start().act("moves dr", "up");
    assertThat((String) game.fact("message")).contains("stuck");
    assertThat(game.scene().description()).endsWith("The box at 1,2 is stuck.");
    game.expect("dead [[1,2]]").act("moves lur").expect("message null").expect("dead [[1,3]]");
    game.act("undo", "undo").expect("dead []");
  }

  @Test
  void aCrateKeepsItsNameAsItMovesSoThatItGlides() {
    // The push changes which of the two comes first in reading order.
    Game game = on("6#|#2-@-#|#2-$.#|#-$-.#|6#").start().act("down");
    assertThat(game.scene().stage().nodes())
        .filteredOn(node -> node instanceof Tile tile && tile.name().startsWith("crate"))
        .extracting(node -> ((Tile) node).name() + " in column " + (int) node.box().x())
        .containsExactly("crate 0 in column 4", "crate 1 in column 3");
  }

  @Test
  void aHintIsOneStepAndAutoPlaysTheRest() {
    Game game = on(ROOM).start().act("moves uurr", "hint").expect("moves 2");
    assertThat(game.act("auto").outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void noSolutionAndNoTimeAreDifferentMessages() {
    Game lost = on(ROOM).start().act("moves dru", "hint").expect("moves 3");
    assertThat((String) lost.fact("message")).startsWith("No solution from here");
    Game hurried = on(ROOM).think(0).start().act("hint").expect("moves 0");
    assertThat((String) hurried.fact("message")).contains("ran out of time");
  }

  @Test
  void aBadLevelIsNamedAndTheOthersStillPlay() {
    String levels = "#####\n# $.#\n#####\n\n" + ROOM;
    assertThatThrownBy(() -> on(levels).start())
        .isInstanceOf(BadInput.class)
        .hasMessage("set.xsb, line 1: level 1 cannot be played: it has no keeper");
    assertThatThrownBy(() -> on(levels).option("level", 3).start())
        .hasMessage("there is no level 3: set.xsb has levels 1 to 2");
    on(levels).option("level", 2).start().expect("levels 2").expect("title Café");
    assertThat(Shelf.of("set.xsb", levels, Reading.CURRENT).listing().get(0).problem())
        .hasValue("it has no keeper");
  }

  @Test
  void aLevelsKeyFollowsItsBoardAlone() {
    var levels =
        Shelf.of("set.xsb", "; A\n#####\n#@$.#\n#####\n\n; B\n  5#|  #pb.#|  5#", Reading.CURRENT)
            .listing();
    assertThat(levels.get(0).key()).isEqualTo(levels.get(1).key()).isEqualTo("b1aef2d2ad9f0475");
  }

  @Test
  void parIsShownInPlayAndTheResultIsHeldAgainstIt() {
    Game game = Game.of(new Sokoban()).start();
    assertThat(game.screen()).contains("3 moves, 2 pushes");
    assertThat(game.act("moves rrr").screen()).contains("On par");
    assertThat(game.act("undo", "moves lrrrr").screen()).contains("2 over par");
    assertThat(game.facts()).doesNotContain("par");
    assertThat(on(ROOM).start().act("auto").screen()).contains("Solved").doesNotContain(" par");
  }

  @Test
  void theCollectionIsAnOptionAndAFileTakesItsPlace() {
    Game.of(new Sokoban()).start().expect("levels 62").expect("title First Day");
    Game.of(new Sokoban()).option("collection", "warehouses").start().expect("levels 20");
    on(ROOM).option("collection", "warehouses").start().expect("levels 1");
  }

  @Test
  void aGeneratedLevelFollowsFromTheSeed() {
    Game.Builder easy = Game.of(new Sokoban()).option("generate", "easy");
    List<String> board = easy.seed(5).start().strings("board");
    assertThat(easy.seed(6).start().strings("board")).isNotEqualTo(board);
    Game again = easy.seed(5).start();
    assertThat(again.strings("board")).isEqualTo(board);
    again.act("auto").expect("outcome won");
  }
}
