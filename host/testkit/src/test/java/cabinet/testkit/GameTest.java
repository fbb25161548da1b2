package cabinet.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import cabinet.api.Action;
import cabinet.api.Activity;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.api.Control;
import cabinet.api.Facts;
import cabinet.api.Info;
import cabinet.api.Session;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Target;
import cabinet.api.scene.Text;
import cabinet.engine.run.Run;
import cabinet.engine.script.Playback;
import cabinet.engine.script.ScriptReader;
import cabinet.engine.session.DirectWorker;
import cabinet.engine.text.Lines;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GameTest {
  private static final Map<Character, Colour> LEGEND =
      Map.of('r', Colour.RED, 'g', Colour.GREEN, 'b', Colour.BLUE);

  /** Reports the last action that it was sent. */
  private static final class Echo implements Activity {
    @Override
    public Info info() {
      return Info.titled("Echo")
          .control(Control.of("go", "Go", "g"))
          .control(Control.of("ask", "Ask", "a"))
          .control(Control.of("break", "Break", "b"))
          .control(Control.of("open", "Open"))
          .control(Control.of("flag", "Flag"));
    }

    @Override
    public Session start(Context context) {
      return new Session() {
        private String last = "";

        @Override
        public void on(Action action) {
          if (action.is("break")) {
            throw new IllegalStateException("broken");
          }
          context.markUndo();
          last = action.toString();
        }

        @Override
        public void draw(Canvas canvas) {
          canvas.stage(20, 15);
          canvas.add(Text.of("ab", new Box(0, 8, 1, 1), Colour.RED));
          canvas.add(Text.of("cd", new Box(0, 9, 1, 1), Colour.GREEN));
          canvas.add(Shape.rect(1, 9, 1, 1, Colour.BLUE));
          canvas.add(
              Target.grid(new Box(0, 0, 3, 2), 2, 3, "Square", "open {}").orRightClick("flag {}"));
          canvas.add(Target.of(new Box(5, 5, 1, 1), "Twin", "open left"));
          canvas.add(Target.of(new Box(7, 5, 1, 1), "Twin", "open right"));
          List<Shape> piece = List.of(Shape.oval(11, 12, 1, 1, Colour.BLUE));
          Box board = new Box(10, 12, 2, 2);
          canvas.add(Target.grid(board, 2, 2, "Piece", "go {} {to}").carrying(piece));
          canvas.add(Target.grid(board, 2, 2, "Board", "{}").destination());
          canvas.add(Target.of(new Box(15, 12, 1, 1), "Coin", "go coin {to}").carrying(List.of()));
          canvas.add(Target.of(new Box(17, 12, 1, 1), "Jar", "jar").destination());
          canvas.buttons("", List.of(Button.of("Onward", "go far")));
          if (last.equals("ask")) {
            canvas.prompt("Name: ");
          }
        }

        @Override
        public void report(Facts facts) {
          facts.put("last", last);
        }
      };
    }
  }

  private final Game game = Game.of(new Echo()).start();

  @Test
  void thingsAreDraggedByTheirLabelsOrByPlace() {
    Game game = Game.of(new Echo()).start();
    game.drag("Coin", "Jar").expect("last go coin jar");
    game.drag("Piece", new Cell(0, 1), "Board", new Cell(1, 0)).expect("last go 0,1 1,0");
    game.act(":drag 11.5,12.5 17.5,12.5").expect("last go 0,1 jar");
    game.act(":click 15.5,12.5", ":click 10.5,12.5").expect("last go coin 0,0");
    assertThatThrownBy(() -> game.drag("Coin", "Jam")).hasMessageContaining("Jar");
    assertThatThrownBy(() -> game.click("Coin")).hasMessageContaining("use drag");
    assertThatThrownBy(() -> game.drag("Piece", new Cell(0, 0), "Jar", new Cell(0, 0)))
        .hasMessageContaining("nothing to pick up at 0,0");
  }

  @Test
  void textIsTypedKeyByKey() {
    Game.of(new Echo()).start().type("aOk").press("enter").expect("last enter Ok");
  }

  @Test
  void keysSendActionsMoveTheFocusAndUndo() {
    game.press("G").expect("last go");
    game.press("right", "down", "enter").expect("last open 1,1");
    game.press("f").expect("last flag 1,1");
    game.press("u").expect("last open 1,1");
    assertThatThrownBy(() -> game.press("z")).hasMessageStartingWith("the key 'z' has no use");
  }

  @Test
  void keysTypeAtAPrompt() {
    game.press("a", "A", "space", "g").expectScreen("Name: A g");
    game.press("enter").expect("last enter A g");
  }

  @Test
  void clicksFindTargetsAndButtonsByLabel() {
    game.click("Onward").expect("last go far");
    game.click("Square", 1, 2).expect("last open 1,2");
    game.rightClick("Square", 0, 1).expect("last flag 0,1");
  }

  @Test
  void aClickThatMeansNothingSaysWhy() {
    assertThatThrownBy(() -> game.click("Onwards")).hasMessageContaining("Did you mean 'Onward'?");
    assertThatThrownBy(() -> game.click("Square")).hasMessageContaining("from 0,0 to 1,2");
    assertThatThrownBy(() -> game.click("Square", 2, 0)).hasMessageContaining("from 0,0 to 1,2");
    assertThatThrownBy(() -> game.click("Twin")).hasMessageContaining("[open left, open right]");
    assertThatThrownBy(() -> game.rightClick("Onward")).hasMessageContaining("has no action");
  }

  @Test
  void linesMustStandOneUnderAnother() {
    game.expectScreen("ab\ncd");
    assertThatThrownBy(() -> game.expectScreen("ab\n cd")).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> game.expectScreen("cd\nab")).isInstanceOf(AssertionError.class);
    assertThatThrownBy(() -> game.expectScreen(" ")).isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void coloursAreThoseOfInkOrPaper() {
    game.expectScreen("ab\ncd", "r\nggbb", LEGEND);
    assertThatThrownBy(() -> game.expectScreen("ab\ncd", "rr\ngr", LEGEND))
        .hasMessageContaining("to be 'r' (#f7656f), but it is #6bd883 on #0e101b");
    assertThatThrownBy(() -> game.expectScreen("ab", "x", LEGEND))
        .hasMessage("the legend has no colour for 'x'");
  }

  @Test
  void theScreenHasTheSizeThatWasAskedFor() {
    assertThat(game.screen().lines()).hasSize(24);
    assertThat(Game.of(new Echo()).terminal(100, 40).start().screen().lines()).hasSize(40);
  }

  @Test
  void aFailureShowsTheScreenAndLeavesARecording() throws IOException {
    String message = catchThrowable(() -> game.act("go").expect("last stop")).getMessage();

    assertThat(message).startsWith("expected last to be stop").contains(game.screen());
    assertThat(replayed(message).facts().at("last")).isEqualTo("go");
  }

  @Test
  void soDoesACrash() {
    Throwable failure = catchThrowable(() -> game.press("b"));

    assertThat(failure).hasMessageStartingWith("Echo crashed").hasRootCauseMessage("broken");
    assertThatThrownBy(() -> replayed(failure.getMessage())).hasMessage("broken");
  }

  private static Run replayed(String message) throws IOException {
    String recording = Files.readString(Path.of(message.split("cabinet replay ", -1)[1]));
    return Playback.playAll(
        ScriptReader.ofRecording(Lines.of("recording", recording)),
        DirectWorker.playable(new Echo()));
  }

  @Test
  void aTestCanSetAndReadWhatIsRemembered() {
    Game game = Game.of(new Echo()).memory("wins", 3).start().act(":memory losses 1");
    assertThat(List.of(game.memory("wins"), game.memory("losses"), game.memory("draws")))
        .containsExactly("3", "1", "");
  }
}
