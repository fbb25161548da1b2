package cabinet.console.screen;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Highlight;
import cabinet.api.render.Hint;
import cabinet.api.render.Input;
import cabinet.api.render.Menu;
import cabinet.api.render.Theme;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Point;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Text;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.CellText;
import cabinet.console.cells.ColourDepth;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import cabinet.console.stage.EffectPainter;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramePainterTest {
  private final FramePainter painter =
      new FramePainter(new Capabilities(ColourDepth.NONE, true), new EffectPainter());
  private final Canvas canvas = new Canvas();
  private PaintedFrame screen;
  private String shown;

  @Test
  void everyPartHasItsPlace() {
    canvas.stage(8, 5);
    canvas.status("Level 1");
    canvas.add(Sprite.block(Colour.RED).at(new Box(1, 4, 2, 1)));
    canvas.figure("Score", 12);
    canvas.meter("Time", 0.5, "9 s", Colour.GOOD);
    canvas.prompt("Name: ");
    paint(
        frame().corner("seed 7").message("Good.").typed("Ada", 1).hints(hints("Esc", "Q")), 40, 11);
    assertThat(shown)
        .isEqualTo(
            """
              Game  Level 1                  seed 7
              ╭────────────────╮ ╭ Score ───────╮
              │                │ │           12 │
              │                │ ╰──────────────╯
              │                │ ╭ Time ────────╮
              │                │ │ ████░░░  9 s │
              │  [][]          │ ╰──────────────╯
              ╰────────────────╯
                             Good.
              Name: Ada
                      Esc to do   Q to do
            """);
    assertThat(screen.cursor().x()).isEqualTo(9);
    assertThat(screen.cursor().y()).isEqualTo(9);
    assertThat(at("[][]").footprint()).isEqualTo(new Box(1, 4, 0.5, 1));
    assertThat(at("Q to").action()).isEqualTo("Q");
  }

  @Test
  void theLastTwoHintsStay() {
    paint(frame().hints(hints("A", "B", "C", "D", "Y", "Z")), 32, 10);
    assertThat(shown).endsWith("A to do   Y to do   Z to do\n");
  }

  @Test
  void aBannerStandsWhereItHidesLeastAndItsButtonsCanBeClicked() {
    canvas.stage(16, 16);
    canvas.add(Sprite.block(Colour.RED).at(new Box(0, 6, 16, 10)));
    canvas.banner("Game Over!");
    paint(frame().bannerButtons(List.of(Button.of("Again", "restart"))), 80, 23);
    assertThat(shown.lines().filter(line -> line.contains("[]".repeat(16)))).hasSize(10);
    assertThat(at("Again").action()).isEqualTo("restart");
    assertThat(at("Game Over!").footprint()).isNull();
  }

  @Test
  void aMenuOverTheSceneTakesTheMouseAndHidesBannerAndPrompt() {
    canvas.banner("Game Over!");
    canvas.prompt("Name: ");
    canvas.buttons("", List.of(Button.of("Go", "go")));
    paint(frame().menu(menu(Menu.Place.OVER, 2, 0, "pick")), 80, 23);
    assertThat(shown).doesNotContain("Game Over!", "Name:");
    assertThat(at("Row 1.").action()).isEqualTo("pick1");
    assertThat(at("Go]")).isEqualTo(new Input.Pointer(Input.Gesture.PRESS, null, null));
    assertThat(screen.cursor().isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"OVER,''", "OVER,pick", "BESIDE,pick"})
  void aLongMenuKeepsTheSelectedRowInSight(Menu.Place place, String action) {
    for (int step = 0; step < 59; step++) {
      int selected = step < 30 ? step : 58 - step;
      paint(frame().menu(menu(place, 30, selected, action)), 80, 23);
      assertThat(shown).contains("Row " + selected + ".");
    }
  }

  @Test
  void aMenuDoesNotScrollUnderThePointer() {
    paint(frame().menu(menu(Menu.Place.BESIDE, 60, 40, "pick")), 80, 23);
    int row = rowOf("Row 38.");
    paint(frame().menu(menu(Menu.Place.BESIDE, 60, 38, "pick")), 80, 23);
    assertThat(rowOf("Row 38.")).isEqualTo(row);
  }

  @Test
  void aPanelTooLongScrollsToTheFocus() {
    canvas.buttons(
        "Many", IntStream.range(0, 300).mapToObj(i -> Button.of("No. " + i, "b" + i)).toList());
    paint(frame().focus(new Highlight(null, "b250")), 80, 23);
    assertThat(at("›No. 250‹").action()).isEqualTo("b250");
  }

  @Test
  void aLongAnswerScrollsToTheCursor() {
    canvas.prompt("Name: ");
    paint(frame().typed("x".repeat(200) + "end", 203), 80, 23);
    assertThat(shown.lines().toList().get(screen.cursor().y()).substring(0, screen.cursor().x()))
        .endsWith("xend");
  }

  @Test
  void aZoomedViewMapsThePointerAndNothingOutsideIt() {
    canvas.stage(100, 100);
    canvas.allowZoom();
    canvas.add(Text.of("XY", new Box(55, 42, 1, 1), Colour.TEXT));
    paint(frame().view(new Box(50, 40, 10, 10)), 80, 23);
    assertThat(at("XY").footprint()).isEqualTo(new Box(55, 42, 0.5, 1));
    assertThat(at("←").footprint()).isNull();
  }

  @Test
  void tooSmallATerminalIsToldWhatIsNeeded() {
    canvas.stage(30, 30);
    canvas.keepWhole();
    paint(frame(), 80, 23);
    assertThat(screen.isTooSmall()).isTrue();
    assertThat(shown).contains("too small", "needs 64×33 and has 80×23");
  }

  @Test
  void anyFrameAtAnySizeStaysOnTheScreenAndIsOnlyText() {
    Random random = new Random(5);
    RandomFrames frames = new RandomFrames(random);
    for (int round = 0; round < 1200; round++) {
      Grid grid = new Grid(random.nextInt(round % 4 == 0 ? 34 : 110), random.nextInt(32));
      Capabilities capabilities =
          new Capabilities(round % 3 == 0 ? ColourDepth.NONE : ColourDepth.TRUE, true);
      PaintedFrame painted =
          new FramePainter(capabilities, new EffectPainter()).paint(frames.next(), grid, 0);
      assertThat(GridCapture.text(grid).lines())
          .as("round %d", round)
          .hasSize(grid.rows())
          .allMatch(
              line ->
                  CellText.width(line) <= grid.cols()
                      && line.chars().noneMatch(Character::isISOControl));
      assertThat(painted.cursor().within(grid.area()).width()).isEqualTo(painted.cursor().width());
    }
  }

  @Test
  void paintingOverTheLastFrameGivesWhatPaintingAfreshDoes() {
    Random random = new Random(6);
    Capabilities capabilities = new Capabilities(ColourDepth.TRUE, true);
    FramePainter again = new FramePainter(capabilities, new EffectPainter());
    Grid reused = new Grid(60, 16);
    int[] parts = new int[12];
    for (int round = 0; round < 600; round++) {
      parts[random.nextInt(parts.length)] = random.nextInt(4) == 0 ? 1 : 0;
      Canvas next = new Canvas();
      next.stage(12 + 30 * parts[0], 12);
      next.add(Sprite.block(Colour.RED).at(new Box(random.nextInt(12), random.nextInt(12), 1, 1)));
      next.figure("Score", parts[1], parts[2] == 0 ? Colour.TEXT : Colour.BAD);
      next.status("Level " + parts[3]);
      if (parts[4] == 1) {
        next.banner("Won");
      }
      if (parts[5] == 1) {
        next.follow(new Point(random.nextInt(40), 0));
      }
      Frame frame =
          Frame.of("Game " + parts[6], next.scene())
              .corner("Seed " + parts[7])
              .message("Long news. ".repeat(9 * parts[8]))
              .theme(Theme.all().get(parts[9]))
              .hints(hints("K" + parts[10]))
              .hover(new Highlight(new Box(round % 9, 1, 1, 1), "K" + parts[11]))
              .build();
      Grid fresh = new Grid(60, 16);
      new FramePainter(capabilities, new EffectPainter()).paint(frame, fresh, 0);
      again.paint(frame, reused, 0);
      assertThat(GridCapture.ansi(reused)).as("round %d", round).isEqualTo(GridCapture.ansi(fresh));
    }
  }

  @Test
  void aMessageTakesThePlaceOfACornerThatStandsInTheSameBorder() {
    Canvas tall = new Canvas();
    tall.stage(26, 20);
    tall.figure("Score", 1);
    Frame.Builder tight = Frame.of("Game", tall.scene()).corner("Seed 123456789");
    paint(tight, 80, 23);
    assertThat(rowOf("Seed 123456789")).isEqualTo(21);
    paint(tight.message("A message that reaches it"), 80, 23);
    assertThat(shown).contains("reaches it").doesNotContain("789");
  }

  @Test
  void aCornerThatALongTitleLeavesNoRoomForMovesToTheBorder() {
    String who = "▸ Sample Player A · ▸ Sample Player B · 12 watching";
    canvas.stage(28, 9);
    paint(
        Frame.of("A Game With A Long Title Indeed", canvas.scene()).corner(who).message("Wait."),
        80,
        24);
    assertThat(shown).contains("A Game With A Long Title Indeed", who, "Wait.");
  }

  @Test
  void cardsStandUnderAShortMenuAndUnderThePreviewOfALongOne() {
    canvas.add(Text.of("Picture", new Box(0, 0, 20, 2), Colour.TEXT));
    canvas.note("About", "A game.", Colour.TEXT);
    paint(frame().menu(menu(Menu.Place.BESIDE, 9, 0, "pick")), 80, 23);
    assertThat(shown).contains("Picture", "Row 8.", "\n ╭ About");
    paint(frame().menu(menu(Menu.Place.BESIDE, 40, 0, "pick")), 80, 23);
    assertThat(shown).contains("Picture", "Row 18.", "│ ╭ About");
  }

  private Frame.Builder frame() {
    return Frame.of("Game", canvas.scene());
  }

  private static List<Hint> hints(String... keys) {
    return Stream.of(keys).map(key -> new Hint(key, "to do", key)).toList();
  }

  private static Menu menu(Menu.Place place, int count, int selected, String action) {
    List<Menu.Row> rows =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    new Menu.Row(
                        "Row " + i + ".", "", Colour.TEXT, action.isEmpty() ? "" : action + i))
            .toList();
    return new Menu(place, "List", "", rows, selected);
  }

  private void paint(Frame.Builder frame, int cols, int rows) {
    Grid grid = new Grid(cols, rows);
    screen = painter.paint(frame.build(), grid, 0);
    shown = GridCapture.text(grid);
  }

  private int rowOf(String text) {
    assertThat(shown).contains(text);
    return (int) shown.substring(0, shown.indexOf(text)).chars().filter(c -> c == '\n').count();
  }

  private Input.Pointer at(String text) {
    int row = rowOf(text);
    return screen.pointer(Input.Gesture.PRESS, shown.lines().toList().get(row).indexOf(text), row);
  }
}
