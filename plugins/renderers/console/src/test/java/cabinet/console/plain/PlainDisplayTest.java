package cabinet.console.plain;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text;
import cabinet.console.FakeSurroundings;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PlainDisplayTest {
  private final Canvas canvas = new Canvas();

  @Test
  void pipedAnswersAreEchoedAndADialoguePrintsNothingMore() {
    FakeSurroundings host = new FakeSurroundings("\uFEFF80\r\n4", false);
    Display display = new PlainRenderer().open(host);
    canvas.figure("Hex", "#000000");
    canvas.prompt("Cyan: ");
    display.show(frame().build());
    canvas.prompt("Black: ");
    display.show(frame().build());
    display.show(Frame.of("", new Canvas().scene()).announcements(List.of("RGB: 1 2 3")).build());
    assertThat(host.printed()).isEqualTo("Cyan: 80\nBlack: 4\nRGB: 1 2 3\n");
    assertThat(host.inputs)
        .containsExactly(new Input.Line("80"), new Input.Line("4"), Input.Notice.CLOSED);
  }

  @Test
  void everyKindOfTextIsPrintedWithNoDescription() {
    assertThat(transcript(scene(c -> c.figure("Score", 0)), scene(c -> c.figure("Score", 1))))
        .isEqualTo("Score: 0\nScore: 1\n");
    assertThat(transcript(scene(c -> c.banner("Won!")))).isEqualTo("Won!\n");
    assertThat(transcript(scene(c -> c.status("Level 2")))).isEqualTo("Level 2\n");
    canvas.add(Text.of("below", new Box(0, 3, 4, 1), Colour.TEXT));
    canvas.add(Text.of("right", new Box(5, 0, 4, 1), Colour.TEXT));
    canvas.add(Text.of("left", new Box(0, 0, 4, 1), Colour.TEXT));
    assertThat(transcript(frame())).isEqualTo("left right\nbelow\n");
  }

  @Test
  void aPictureWithNoTextIsMentionedOnce() {
    canvas.add(Shape.oval(1, 1, 1, 1, Colour.RED));
    assertThat(transcript(frame(), frame()))
        .isEqualTo("Game shows only a picture, and does not describe it in text.\n");
  }

  @Test
  void aGameThatFollowsAQuestionIsPrinted() {
    Frame.Builder greeted = scene(c -> c.figure("Score", 0)).announcements(List.of("Hello."));
    assertThat(transcript(scene(c -> c.prompt("Name:")), greeted, scene(c -> c.figure("Score", 1))))
        .isEqualTo("Name:\nHello.\nScore: 1\n");
  }

  @Test
  void aSceneThatChangesUnderTheSameQuestionIsPrinted() {
    assertThat(transcript(guess(6), guess(6), guess(5), guess(5), guess(4)))
        .isEqualTo("Letter:\nLetter:\nLives: 5\nLetter:\nLetter:\nLives: 4\nLetter:\n");
  }

  private static Frame.Builder guess(int lives) {
    return scene(
        drawn -> {
          drawn.figure("Lives", lives);
          drawn.prompt("Letter:");
        });
  }

  @Test
  void undoInADialoguePrintsNothing() {
    assertThat(
            transcript(
                scene(c -> c.prompt("Number:")),
                scene(c -> c.figure("Sum", 1)).announcements(List.of("One.")),
                scene(c -> c.figure("Sum", 2)).announcements(List.of("Two.")),
                scene(c -> c.figure("Sum", 1))))
        .isEqualTo("Number:\nOne.\nTwo.\n");
  }

  @Test
  void aMaskedAnswerIsNeverEchoed() {
    FakeSurroundings host = new FakeSurroundings("rock\n", false);
    canvas.secretPrompt("Play: ");
    new PlainRenderer().open(host).show(frame().build());
    assertThat(host.printed()).isEqualTo("Play: \n");
    assertThat(host.inputs).containsExactly(new Input.Line("rock"));
  }

  @Test
  void aSceneIsToldOnlyWhenItsWordsChange() {
    FakeSurroundings host = new FakeSurroundings("a\nb\n", false);
    Display display = new PlainRenderer().open(host);
    canvas.describe("#@$.#\033[2J");
    canvas.figure("Moves", 0);
    canvas.meter("Done", 0.25, "", Colour.GOOD);
    canvas.buttons("Tool", List.of(Button.of("Pen", "tool pen").selected(true)));
    canvas.banner("Won!", "In no time", Colour.GOOD);
    display.show(frame().build());
    display.show(frame().announcements(List.of("A wall.")).build());
    assertThat(host.printed())
        .isEqualTo(
            """
            #@$.#?[2J
            Moves: 0
            Done: 25%
            Tool: Pen (tool pen, chosen)
            Won!
            In no time
            A wall.
            """);
  }

  @Test
  void aMenuNumbersTheRowsThatCanBeChosen() {
    FakeSurroundings host = new FakeSurroundings("1\n", true);
    host.variables.put("LC_ALL", "C");
    List<Menu.Row> rows =
        List.of(
            new Menu.Row("←→", "move", Colour.TEXT, ""),
            new Menu.Row("Resume", "", Colour.TEXT, "resume"),
            new Menu.Row("Theme", "dark", Colour.TEXT, "theme"));
    new PlainRenderer()
        .open(host)
        .show(frame().menu(new Menu(Menu.Place.OVER, "Paused", "", rows, 1)).build());
    assertThat(host.printed()).isEqualTo("Paused\n<>: move\n1. Resume\n2. Theme: dark\n> ");
  }

  private static Frame.Builder scene(Consumer<Canvas> drawing) {
    Canvas drawn = new Canvas();
    drawing.accept(drawn);
    return Frame.of("Game", drawn.scene());
  }

  private static String transcript(Frame.Builder... frames) {
    FakeSurroundings around = new FakeSurroundings("", false);
    Display display = new PlainRenderer().open(around);
    for (Frame.Builder frame : frames) {
      display.show(frame.build());
    }
    return around.printed();
  }

  private Frame.Builder frame() {
    return Frame.of("Game", canvas.scene());
  }
}
