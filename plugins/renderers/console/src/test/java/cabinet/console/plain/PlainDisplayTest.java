package cabinet.console.plain;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Display;
import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.console.FakeSurroundings;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlainDisplayTest {
  private final Canvas canvas = new Canvas();

  @Test
  void pipedAnswersAreEchoedAndAnUndescribedSceneIsSilent() {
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

  private Frame.Builder frame() {
    return Frame.of("Game", canvas.scene());
  }
}
