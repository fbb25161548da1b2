package cabinet.console.screen;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Shape;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.Grid;
import cabinet.console.stage.EffectPainter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The grid of posters, results, the best, the count-down and the help. */
class ArcadeLookTest {
  private static final Capabilities COLOUR =
      Capabilities.of(Map.of("COLORTERM", "truecolor", "TERM", "xterm", "LANG", "C.UTF-8"));
  private static final Card.Figure BEST = new Card.Figure("Best", "4321", Colour.YELLOW);

  private final FramePainter painter = new FramePainter(COLOUR, new EffectPainter());

  private record Shot(Grid grid, PaintedFrame painted) {
    String line(int y) {
      StringBuilder line = new StringBuilder();
      for (int x = 0; x < grid.cols(); x++) {
        line.append((char) grid.glyph(x, y));
      }
      return line.toString();
    }

    String text() {
      return IntStream.range(0, grid.rows()).mapToObj(this::line).collect(Collectors.joining("\n"));
    }

    String actionOn(String words) {
      assertThat(text()).contains(words);
      int at = text().indexOf(words);
      int width = grid.cols() + 1;
      return "" + painted.pointer(Input.Gesture.PRESS, at % width, at / width).action();
    }

    /** Returns the cells that show the stage, which {@link #scene} fills with one colour. */
    List<Integer> stageCells() {
      return IntStream.range(0, grid.cols() * grid.rows())
          .filter(i -> grid.paper(i % grid.cols(), i / grid.cols()) == 0x12F456)
          .boxed()
          .toList();
    }
  }

  private Shot paint(Frame.Builder frame, int cols, int rows) {
    Grid grid = new Grid(cols, rows);
    return new Shot(grid, painter.paint(frame.build(), grid, 0));
  }

  private static Canvas scene(int across, int down) {
    Canvas canvas = new Canvas();
    canvas.stage(across, down);
    canvas.add(Shape.rect(0, 0, across, down, Colour.rgb(0x12F456)));
    return canvas;
  }

  private static Frame.Builder grid(int posters, int others, int selected) {
    List<Menu.Row> rows =
        IntStream.range(0, posters + others)
            .mapToObj(i -> new Menu.Row("Game " + i + ".", "", Colour.GOOD, "row " + i))
            .toList();
    Menu.Poster poster = new Menu.Poster(scene(30, 30).scene().stage(), "", -1);
    return Frame.of("Cabinet", new Canvas().scene())
        .menu(new Menu(Menu.Place.BESIDE, "Games", "About it", rows, selected))
        .posters(Collections.nCopies(posters, poster));
  }

  @Test
  void nineCardsFitAndATinyTerminalGetsTheList() {
    Shot shot = paint(grid(9, 2, 0), 80, 24);
    for (int i = 0; i < 11; i++) {
      assertThat(shot.actionOn("Game " + i + ".")).isEqualTo("row " + i);
    }
    assertThat(shot.text()).contains("About it");
    assertThat(shot.stageCells()).hasSizeGreaterThan(9 * 80);
    assertThat(shot.painted().columns()).isEqualTo(5);
    assertThat(paint(grid(9, 2, 0), 40, 10).painted().columns()).isEqualTo(1);
    assertThat(paint(grid(0, 2, 0), 80, 24).painted().columns()).isZero();
  }

  @Test
  void theSelectionAmongThousandsIsInViewAtAnySize() {
    Random random = new Random(5);
    for (int i = 0; i < 30; i++) {
      int selected = random.nextInt(2000);
      Shot shot =
          paint(grid(1000, 1000, selected), 31 + random.nextInt(150), 13 + random.nextInt(40));
      assertThat(shot.actionOn("Game " + selected + ".")).isEqualTo("row " + selected);
    }
  }

  @ParameterizedTest
  @CsvSource({"10,20,2", "9,7,2", "9,7,0", "30,20,2", "38,20,0", "36,6,0"})
  void aResultNeitherCoversNorMovesTheStage(int across, int down, int figures) {
    Canvas canvas = scene(across, down);
    for (int i = 0; i < figures; i++) {
      canvas.figure("Score", i);
    }
    List<Integer> before = paint(Frame.of("Game", canvas.scene()), 80, 24).stageCells();
    canvas.banner("Solved!", "In 9 moves", Colour.GOOD);
    Frame.Builder ended =
        Frame.of("Game", canvas.scene())
            .results(List.of(BEST))
            .bannerButtons(List.of(Button.of("Again", "again"), Button.of("Quit", "quit")));
    Shot shot = paint(ended, 80, 24);
    assertThat(shot.stageCells()).isNotEmpty().isEqualTo(before);
    assertThat(shot.actionOn("Again")).isEqualTo("again");
    assertThat(shot.text()).contains("Solved!", "4321");
  }

  @Test
  void theStageStaysWhenTheCardsChange() {
    Canvas canvas = scene(10, 20);
    canvas.figure("Score", 1);
    List<Integer> before = paint(Frame.of("Game", canvas.scene()), 80, 24).stageCells();
    canvas.note("News", "Something happened", Colour.TEXT);
    Shot shot = paint(Frame.of("Game", canvas.scene()), 80, 24);
    assertThat(shot.text()).contains("Something happened");
    assertThat(shot.stageCells()).isEqualTo(before);
  }

  @Test
  void theBestAndTheCountDownShowEvenOnAStageThatFills() {
    Canvas canvas = scene(10, 20);
    assertThat(paint(Frame.of("Game", canvas.scene()).best(BEST), 80, 23).text()).contains("4321");
    canvas.fillWindow();
    Shot shot = paint(Frame.of("Game", canvas.scene()).best(BEST).countdown(3), 80, 24);
    assertThat(shot.text()).contains("★ Best 4321", "██████");
  }

  @Test
  void theStageStaysWhenAResultFollowsAPrompt() {
    Canvas asking = scene(9, 7);
    asking.prompt("Your move: ");
    List<Integer> before = paint(Frame.of("Game", asking.scene()), 80, 24).stageCells();
    Canvas ended = scene(9, 7);
    ended.banner("Won");
    assertThat(paint(Frame.of("Game", ended.scene()), 80, 24).stageCells()).isEqualTo(before);
  }

  @Test
  void theMarksOfAValueStepIt() {
    List<Menu.Row> rows = List.of(new Menu.Row("Size", "‹ 7 ›", Colour.ACCENT, "row 0"));
    Menu menu = new Menu(Menu.Place.OVER, "Options", "", rows, 0);
    Shot shot = paint(Frame.of("Game", new Canvas().scene()).menu(menu), 80, 24);
    assertThat(shot.actionOn("‹")).isEqualTo("row 0 less");
    assertThat(shot.actionOn("› ")).isEqualTo("row 0 more");
    assertThat(shot.actionOn("7")).isEqualTo("row 0");
  }

  @Test
  void sevenLinesOfRulesAndTwentyKeysFitWithNoScrolling() {
    List<Menu.Row> rows =
        IntStream.range(0, 20)
            .mapToObj(i -> new Menu.Row("Action " + i, "Key", Colour.ACCENT, ""))
            .toList();
    Menu menu = new Menu(Menu.Place.OVER, "Help", "A rule. ".repeat(60) + "Last.", rows, 0);
    assertThat(paint(Frame.of("Game", new Canvas().scene()).menu(menu), 80, 24).text())
        .contains("Last.", "Action 0", "Action 9", "Action 19");
  }
}
