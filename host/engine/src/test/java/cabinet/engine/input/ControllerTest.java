package cabinet.engine.input;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Dice;
import cabinet.api.Direction;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Point;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Target;
import cabinet.engine.run.Launch;
import cabinet.engine.run.LoggedDisk;
import cabinet.engine.run.Run;
import cabinet.engine.session.DirectWorker;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ControllerTest {
  private final SentActions actions = new SentActions(() -> "");
  private final List<String> sent = actions.lines;
  private Run run;

  @Test
  void whatAnActivityDrawsSendsActionsAndNeverTheHostsCommands() {
    String quit = HostCommand.QUIT.token();
    Controller controller =
        show(
            canvas -> {
              canvas.add(Target.of(new Box(0, 0, 1, 1), "Door", quit));
              canvas.buttons("", List.of(Button.of("Leave", quit)));
            });
    press(controller, "enter tab enter");
    controller.pointer(new Input.Pointer(Input.Gesture.PRESS, null, quit));
    controller.pointer(new Input.Pointer(Input.Gesture.PRESS, null, HostCommand.HELP.token()));
    press(controller, "q");
    assertThat(sent).containsExactly(quit, quit, quit, "HELP", "QUIT");
  }

  @Test
  void lettersStandInForArrowsAsAWholeSetOrNotAtAll() {
    Controller controller =
        show(
            canvas -> {},
            Control.of("left", "Move", "left"),
            Control.of("right", "Move", "right"),
            Control.of("debug", "Debug", "d"));
    press(controller, "a h d l");
    assertThat(sent).containsExactly("left", "debug", "right");
    assertThat(controller.frame().build().hints()).contains(new Hint("←→", "Move", ""));
  }

  @Test
  void aPlayersKeyTakesThePlaceOfTheUsualOneAndWinsAClash() {
    Control jump = Control.of("jump", "Jump", "space");
    Control duck = Control.of("duck", "Duck", "x");
    KeyMap keys = new KeyMap(List.of(duck, jump), Map.of("jump", List.of("x")), false);
    assertThat(keys.control("x")).isSameAs(jump);
    assertThat(keys.control("space")).isNull();
    assertThat(keys.keysOf(duck)).isEmpty();
  }

  @Test
  void aPromptTakesEveryKeyAndEditsItsLine() {
    Controller controller = show(canvas -> canvas.secretPrompt("Play: "));
    press(controller, "q p x backspace home u");
    assertThat(controller.frame().build().typed()).isEqualTo("•••");
    press(controller, "enter");
    assertThat(sent).containsExactly("enter uqp");
  }

  @Test
  void tabGoesFromThePromptToTheStageToThePanel() {
    Controller controller =
        show(
            canvas -> {
              canvas.prompt("Ink: ");
              canvas.add(Target.slider(new Box(0, 0, 10, 1), 40, 100, "Cyan", "set {}"));
              canvas.buttons("", List.of(Button.of("A", "a"), Button.of("B", "b")));
            });
    press(controller, "tab right tab down enter");
    assertThat(sent).containsExactly("set 41", "b");
  }

  @Test
  void theFocusDoesNotGiveAwayASecretAnswer() {
    Controller controller =
        show(
            canvas -> {
              canvas.secretPrompt("Play " + sent.size());
              canvas.buttons("", List.of(Button.of("A", "a"), Button.of("B", "b")));
            });
    press(controller, "tab right enter");
    assertThat(sent).containsExactly("b");
    assertThat(controller.frame().build().focus().action()).isEqualTo("a");
  }

  @Test
  void aCellHitsAThinTargetThatItsCentreMisses() {
    Controller controller = show(canvas -> canvas.add(Target.of(new Box(0, 1, 3, 0.1), "", "a")));
    controller.pointer(new Input.Pointer(Input.Gesture.PRESS, new Box(1, 1, 0.5, 1), null));
    assertThat(sent).containsExactly("a");
  }

  @Test
  void aQuickDragFiresEveryCellThatItCrosses() {
    Target grid = Target.grid(new Box(0, 0, 9, 9), 9, 9, "", "paint {}").draggable();
    Controller controller = show(canvas -> canvas.add(grid));
    controller.pointer(new Input.Pointer(Input.Gesture.PRESS, new Cell(0, 0).box(), null));
    controller.pointer(new Input.Pointer(Input.Gesture.DRAG, new Cell(1, 3).box(), null));
    assertThat(sent).containsExactly("paint 0,0", "&paint 0,1", "&paint 1,2", "&paint 1,3");
  }

  @Test
  void zoomFollowsTheFocusAndIsNeverAnAction() {
    Controller controller =
        show(
            canvas -> {
              canvas.stage(16, 16);
              canvas.allowZoom();
              canvas.add(Target.grid(new Box(0, 0, 16, 16), 16, 16, "", "paint {}"));
            });
    press(controller, "+" + " right".repeat(9));
    assertThat(controller.frame().build().view()).isEqualTo(new Box(2, 0, 8, 8));
    assertThat(sent).isEmpty();
  }

  @Test
  void buttonsCanUndoAndRedo() {
    Controller controller =
        show(
            canvas ->
                canvas.buttons("", List.of(Button.of("Back", "undo"), Button.of("On", "redo"))));
    press(controller, "enter");
    controller.pointer(new Input.Pointer(Input.Gesture.PRESS, null, "redo"));
    assertThat(sent).containsExactly("UNDO", "REDO");
  }

  @Test
  void escCancelsOnlyAQuestionThatSaysHow() {
    press(show(canvas -> canvas.prompt("?", "never-mind")), "esc");
    press(show(canvas -> canvas.prompt("?")), "esc");
    assertThat(sent).containsExactly("never-mind", "MENU");
  }

  @Test
  void aTrueSizeScrollsAndGivesWayToFitting() {
    Controller controller =
        show(
            canvas -> {
              canvas.stage(100, 100);
              canvas.pixelsPerUnit(20);
              canvas.add(Target.grid(new Box(0, 0, 100, 100), 100, 100, "", "paint {}"));
            });
    Supplier<Stage> stage = () -> controller.frame().build().scene().stage();
    press(controller, "shift-up shift-right");
    assertThat(stage.get().followed()).isEqualTo(new Point(8, 0));
    press(controller, "enter");
    assertThat(sent).containsExactly("paint 0,8");
    List<Double> sizes = new ArrayList<>();
    for (String key : List.of("0", "0", "+", "0", "0")) {
      press(controller, key);
      sizes.add(stage.get().pixelsPerUnit());
    }
    assertThat(sizes).containsExactly(0.0, 20.0, 0.0, 0.0, 20.0);
  }

  @Test
  void arrowsReachEveryTargetHoweverTheyLie() {
    for (int seed = 0; seed < 200; seed++) {
      Dice dice = new Dice(seed);
      Canvas canvas = new Canvas();
      List<Integer> places = dice.shuffled(IntStream.range(0, 49).boxed().toList());
      for (int place : places.subList(0, 12)) {
        canvas.add(Target.of(new Cell(place / 7, place % 7).box(), "", "go " + place));
      }
      Targets targets = new Targets(canvas.scene());
      List<Spot> reached = new ArrayList<>(List.of(targets.first()));
      for (int i = 0; i < reached.size(); i++) {
        for (Direction direction : Direction.values()) {
          Spot next = targets.next(reached.get(i), direction, reached.get(i).centre().x());
          if (!reached.contains(next)) {
            reached.add(next);
          }
        }
      }
      assertThat(reached).as("seed %d", seed).hasSize(12);
    }
  }

  private Controller show(Consumer<Canvas> picture, Control... controls) {
    Activity activity =
        new Activity() {
          @Override
          public Info info() {
            return Info.titled("Still");
          }

          @Override
          public Session start(Context context) {
            return new Session() {
              @Override
              public void on(Action action) {}

              @Override
              public void draw(Canvas canvas) {
                picture.accept(canvas);
              }
            };
          }
        };
    run = new Launch(DirectWorker.playable(activity), Map.of(), 1).start(new LoggedDisk(List.of()));
    KeyMap keys = new KeyMap(List.of(controls), Map.of(), false);
    return new Controller(run.view(), keys, actions);
  }

  private void press(Controller controller, String keys) {
    for (String key : keys.split(" ", -1)) {
      controller.key(new Input.KeyDown(key, key.length() == 1 ? key : "", false), false, 0);
      controller.see(run.view());
    }
  }

  @Test
  void aMaskHidesHowMuchHasBeenTyped() {
    Controller controller = show(canvas -> canvas.secretPrompt("Play: "));
    assertThat(controller.frame().build().typed()).isEmpty();
    for (int i = 0; i < 5; i++) {
      press(controller, "s");
      assertThat(controller.frame().build().typed()).isEqualTo("•••");
    }
  }
}
