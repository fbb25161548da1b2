package cabinet.awt.look;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Frame;
import cabinet.api.render.Menu;
import cabinet.api.scene.Box;
import cabinet.api.scene.Button;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Card;
import cabinet.api.scene.Colour;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The grid of posters, results, the best and the count-down, on a desktop and on a phone. */
class ArcadeLookTest {
  private static final Card.Figure BEST = new Card.Figure("Best", "4321", Colour.YELLOW);

  private static Frame.Builder grid(int posters, int others, int selected) {
    Menu.Poster poster = new Menu.Poster(Samples.blocks().scene().stage(), "", 0.5);
    return Samples.framed(new Canvas())
        .menu(Samples.menu(Menu.Place.BESIDE, posters + others, selected))
        .posters(Collections.nCopies(posters, poster));
  }

  private static Shot shot(Composer composer, Frame.Builder frame, int width, int height) {
    return new Shot(composer.compose(frame.build(), width, height, 1, 0), width, height);
  }

  /** Returns where the stage is under a lattice of pixels, leaving out those that miss it. */
  private static List<Box> stageUnder(Shot shot, Box stage) {
    List<Box> seen = new ArrayList<>();
    for (int y = 0; y < shot.height(); y += 5) {
      for (int x = 0; x < shot.width(); x += 5) {
        Box pixel = shot.at(x, y).footprint();
        if (pixel != null && stage.contains(pixel.centre())) {
          seen.add(pixel);
        }
      }
    }
    return seen;
  }

  @Test
  void nineCardsAndTheirButtonsFitANewWindow() {
    Shot shot = Shot.of(grid(9, 2, 0), Composer.WIDTH, Composer.HEIGHT);
    for (int i = 0; i < 9; i++) {
      assertThat(shot.on("Level " + i).action()).isEqualTo("row " + i);
    }
    assertThat(shot.on("Level 10").action()).isEqualTo("row 10");
    int columns = shot.displayList().columns();
    assertThat(shot.find("Level " + (columns - 1)).baseline())
        .isEqualTo(shot.find("Level 0").baseline())
        .isLessThan(shot.find("Level " + columns).baseline());
    assertThat(Shot.of(grid(9, 2, 0), 390, 600).displayList().columns()).isEqualTo(2);
    assertThat(Shot.of(grid(0, 2, 0), 390, 600).displayList().columns()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"960,680", "390,600", "850,330"})
  void theSelectionAmongThousandsIsInViewAndOnlyAScreenfulIsDrawn(int width, int height) {
    Composer composer = new Composer();
    Random random = new Random(5);
    for (int i = 0; i < 12; i++) {
      int selected = random.nextInt(2000);
      Shot shot = shot(composer, grid(1000, 1000, selected), width, height);
      String label = "Level " + selected + (selected >= 1000 && selected % 3 == 0 ? " solved" : "");
      assertThat(shot.on(label).action()).isEqualTo("row " + selected);
      assertThat(shot.texts()).hasSizeLessThan(80);
    }
  }

  @ParameterizedTest
  @CsvSource({"960,680,10,20", "960,680,30,8", "390,600,10,20", "390,600,9,7", "850,330,9,7"})
  void aResultNeitherCoversNorMovesTheStage(int width, int height, int across, int down) {
    for (int figures = 0; figures < 3; figures += 2) {
      Canvas canvas = new Canvas();
      canvas.stage(across, down);
      for (int i = 0; i < figures; i++) {
        canvas.figure("Score", i);
      }
      Composer composer = new Composer();
      Box stage = canvas.scene().stage().box();
      List<Box> before = stageUnder(shot(composer, Samples.framed(canvas), width, height), stage);
      canvas.banner("Solved!", "In 9 moves", Colour.GOOD);
      Frame.Builder ended =
          Samples.framed(canvas)
              .results(List.of(BEST))
              .bannerButtons(List.of(Button.of("Again", "again"), Button.of("Quit", "quit")));
      Shot shot = shot(composer, ended, width, height);
      assertThat(stageUnder(shot, stage)).isNotEmpty().isEqualTo(before);
      assertThat(shot.on("Again").action()).isEqualTo("again");
      assertThat(String.join(" ", shot.texts())).contains("Solved!", "4321");
    }
  }

  @ParameterizedTest
  @CsvSource({"960,680", "390,600"})
  void theStageStaysWhenTheCardsChange(int width, int height) {
    Composer composer = new Composer();
    Canvas canvas = Samples.blocks();
    Box stage = canvas.scene().stage().box();
    List<Box> before = stageUnder(shot(composer, Samples.framed(canvas), width, height), stage);
    canvas.note("News", "Two\nlines", Colour.TEXT);
    Canvas bare = new Canvas();
    bare.stage(10, 20);
    for (Canvas next : List.of(canvas, bare)) {
      Shot shot = shot(composer, Samples.framed(next), width, height);
      assertThat(stageUnder(shot, stage)).isEqualTo(before);
    }
  }

  @ParameterizedTest
  @CsvSource({"390,600", "850,330"})
  void onAPhoneTheFiguresAreLegible(int width, int height) {
    Shot shot = Shot.of(Samples.framed(Samples.blocks()), width, height);
    assertThat(shot.find("Score").size()).isGreaterThan(9);
    assertThat(shot.find("Help").size()).isGreaterThan(10);
  }

  @Test
  void theBestAndTheCountDownShowEvenOnAStageThatFills() {
    Canvas canvas = Samples.blocks();
    assertThat(Shot.of(Samples.framed(canvas).best(BEST), 960, 680).texts()).contains("4321");
    canvas.fillWindow();
    Shot shot = Shot.of(Samples.framed(canvas).best(BEST).countdown(3), 960, 680);
    assertThat(shot.texts()).contains("4321");
    assertThat(shot.find("3").size()).isGreaterThan(80);
  }

  @Test
  void theStageStaysWhenAResultFollowsAPrompt() {
    Composer composer = new Composer();
    Canvas asking = Samples.blocks();
    asking.prompt("Your move: ");
    Box stage = asking.scene().stage().box();
    List<Box> before = stageUnder(shot(composer, Samples.framed(asking), 960, 680), stage);
    Canvas ended = Samples.blocks();
    ended.banner("Won");
    assertThat(stageUnder(shot(composer, Samples.framed(ended), 960, 680), stage))
        .isEqualTo(before);
  }

  @Test
  void theMarksOfAValueStepIt() {
    List<Menu.Row> rows = List.of(new Menu.Row("Size", "‹ 7 ›", Colour.ACCENT, "row 0"));
    Menu menu = new Menu(Menu.Place.OVER, "Options", "", rows, 0);
    Shot shot = Shot.of(Samples.framed(new Canvas()).menu(menu), 960, 680);
    assertThat(shot.on("‹").action()).isEqualTo("row 0 less");
    assertThat(shot.on("›").action()).isEqualTo("row 0 more");
    assertThat(shot.on("7").action()).isEqualTo("row 0");
  }
}
