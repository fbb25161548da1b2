package cabinet.ui.play;

import static cabinet.api.render.Input.Gesture.DRAG;
import static cabinet.api.render.Input.Gesture.MOVE;
import static cabinet.api.render.Input.Gesture.PRESS;
import static cabinet.api.render.Input.Gesture.RELEASE;
import static cabinet.api.render.Input.Gesture.SECOND_PRESS;
import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Cell;
import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Point;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Target;
import cabinet.ui.TestSeat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DraggingTest {
  private static final Box BOARD = new Box(0, 0, 4, 4);
  private static final Shape PAWN = Shape.oval(0, 0, 1, 1, Colour.RED);
  private static final Shape ROOK = Shape.rect(3, 3, 1, 1, Colour.BLUE);
  private static final Control MOVES = Control.of("move", "Move");

  private Toy toy = new Toy(DraggingTest::board, MOVES);
  private TestSeat player = new TestSeat().play(toy, Map.of());

  private static void board(Canvas canvas) {
    canvas.addAll(List.of(PAWN, ROOK));
    canvas.add(Target.grid(BOARD, 4, 4, "Piece", "move {} {to}").carrying(List.of(PAWN, ROOK)));
    canvas.add(Target.grid(BOARD, 4, 4, "Square", "{}").destination());
    canvas.add(Target.of(new Box(8, 0, 2, 2), "Box", "box").destination());
  }

  private void pointer(Input.Gesture gesture, int row, int col) {
    player.send(new Input.Pointer(gesture, new Cell(row, col).box(), null));
  }

  private void click(int row, int col) {
    pointer(PRESS, row, col);
    pointer(RELEASE, row, col);
  }

  private List<Node> shown() {
    return player.frame().scene().stage().nodes().stream().filter(Shape.class::isInstance).toList();
  }

  @Test
  void aDraggedThingLeavesItsPlaceAndOnlyItsDropIsAnAction() {
    pointer(PRESS, 0, 0);
    pointer(DRAG, 2, 1);
    assertThat(shown()).containsExactly(ROOK, PAWN.moved(1, 2));
    assertThat(player.frame().focus().box()).isEqualTo(new Cell(2, 1).box());
    assertThat(toy.sent).isEmpty();
    pointer(RELEASE, 2, 1);
    assertThat(toy.sent).containsExactly("move 0,0 2,1");
    assertThat(shown()).containsExactly(PAWN, ROOK);
  }

  @Test
  void aClickPicksUpAndAnotherDrops() {
    click(3, 3);
    pointer(MOVE, 1, 8);
    assertThat(shown()).containsExactly(PAWN, ROOK.moved(5, -2));
    click(1, 8);
    assertThat(toy.sent).containsExactly("move 3,3 box");
  }

  @Test
  void keysCarryAThingAmongDestinationsAndTheFocusStaysWhereItLands() {
    assertThat(player.screen()).contains("Enter Pick up");
    assertThat(player.press("enter").screen()).contains("Enter Drop", "Esc Put back");
    player.press("right right right right enter");
    assertThat(toy.sent).containsExactly("move 0,0 box");
    player.press("up left left left enter down right enter");
    assertThat(toy.sent).endsWith("move 0,0 1,1");
    assertThat(player.frame().focus().box()).isEqualTo(new Cell(1, 1).box());
  }

  @Test
  void everyWayOfChangingOnesMindPutsItBack() {
    List<Runnable> ways =
        List.of(
            () -> player.press("down esc"),
            () -> player.press("enter"),
            () -> player.press("down up enter"),
            () -> click(0, 0),
            () -> click(10, 15),
            () -> pointer(SECOND_PRESS, 1, 1),
            () -> player.send(Input.Notice.AWAY),
            () -> player.press("p esc"));
    for (Runnable way : ways) {
      click(0, 0);
      assertThat(player.screen()).contains("Put back");
      way.run();
      assertThat(player.screen()).doesNotContain("Put back", "Paused");
      assertThat(shown()).containsExactly(PAWN, ROOK);
    }
    assertThat(toy.sent).isEmpty();
  }

  @Test
  void aReleaseOffTheStageOrBackAtHomeIsNoDrop() {
    pointer(PRESS, 0, 0);
    pointer(DRAG, 1, 1);
    player.send(new Input.Pointer(DRAG, null, null)).send(new Input.Pointer(RELEASE, null, null));
    pointer(PRESS, 0, 0);
    pointer(DRAG, 1, 1);
    pointer(DRAG, 0, 0);
    pointer(RELEASE, 0, 0);
    assertThat(player.screen()).doesNotContain("Put back");
    assertThat(toy.sent).isEmpty();
  }

  @Test
  void anEmptyCellAndADestinationDoNothingWhenClicked() {
    click(1, 1);
    click(0, 8);
    assertThat(player.screen()).doesNotContain("Put back");
    assertThat(toy.sent).isEmpty();
  }

  @Test
  void aGamesOwnArrowsCarryTheThingAndAreItsOwnAgainAfterwards() {
    toy = new Toy(DraggingTest::board, MOVES, Control.of("walk", "Walk", "down"));
    player = new TestSeat().play(toy, Map.of());
    click(0, 0);
    player.press("down enter down");
    assertThat(toy.sent).containsExactly("move 0,0 1,0", "walk");
  }

  @Test
  void whateverAPlayerDoesNothingIsLostAndOnlyWholeDropsAreSent() {
    Dice dice = new Dice(11);
    for (int i = 0; i < 3000; i++) {
      if (dice.nextBoolean()) {
        player.press(dice.pick(List.of("up", "down", "left", "right", "enter", "tab", "f", "u")));
      } else {
        pointer(dice.pick(List.of(Input.Gesture.values())), dice.nextInt(5), dice.nextInt(9));
      }
      assertThat(shown()).hasSize(2);
    }
    assertThat(toy.sent)
        .isNotEmpty()
        .allMatch(line -> line.matches("move (0,0|3,3) (?!\\1)(.,.|box)"));
  }

  @Test
  void withACameraThePointerIsFollowedInTheWorld() {
    toy =
        new Toy(
            canvas -> canvas.camera(new Point(50, 27.5), new Box(0, 0, 100, 100)),
            Control.of("aim", "Aim").followingPointer());
    player = new TestSeat().play(toy, Map.of());
    pointer(MOVE, 1, 2);
    assertThat(toy.sent).containsExactly("aim 42.5,21.5");
  }
}
