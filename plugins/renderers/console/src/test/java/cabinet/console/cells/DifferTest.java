package cabinet.console.cells;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DifferTest {
  private static final int[] COLOURS = {0x000000, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF};

  private final Differ differ = new Differ(new Capabilities(ColourDepth.TRUE, true));

  @Test
  void anUnchangedGridCostsNothing() {
    Grid grid = tee(30);
    differ.update(grid, Rect.NONE);
    assertThat(differ.update(grid, Rect.NONE)).isEmpty();
    differ.forget();
    assertThat(differ.update(grid, Rect.NONE)).hasSizeGreaterThan(80 * 24);
  }

  @Test
  void movingAPieceSetsOneColour() {
    differ.update(tee(30), Rect.NONE);
    differ.update(tee(32), Rect.NONE);
    assertThat(differ.update(tee(34), Rect.NONE)).containsOnlyOnce("48;2").hasSizeLessThan(50);
  }

  @Test
  void aBlockThatGoesTakesWhatItSpiltWithIt() {
    Grid grid = new Grid(9, 1);
    grid.text(4, 0, "▀", 0, 0);
    differ.update(grid, Rect.NONE);
    assertThat(differ.update(new Grid(9, 1), Rect.NONE)).isEqualTo("\033[1;4H   ");
  }

  @Test
  void theCursorShowsOnlyWhereAsked() {
    differ.update(tee(30), Rect.NONE);
    assertThat(differ.update(tee(30), new Rect(4, 2, 1, 1))).isEqualTo("\033[3;5H\033[?25h");
    assertThat(differ.update(tee(30), Rect.NONE)).isEqualTo("\033[?25l");
  }

  @ParameterizedTest
  @CsvSource({"NONE,'(3[0-9]|4[0-9]|9[0-7])[;m]'", "NAMED,8;[25];", "INDEXED,8;2;"})
  void aTerminalGetsNoColourThatItLacks(ColourDepth depth, String lacked) {
    String written = new Differ(new Capabilities(depth, false)).update(tee(30), Rect.NONE);
    assertThat(written).doesNotContainPattern(lacked).matches("\\p{ASCII}+");
  }

  @Test
  void aRealEmulatorShowsEveryRandomGridExactly() {
    Random random = new Random(1);
    ScreenTerminal terminal = new ScreenTerminal(24, 12);
    terminal.write("\033[?7l");
    Grid grid = new Grid(24, 12);
    String[] words = {"a", "  ", "▀▄", "word", "é─", "      "};
    for (int step = 0; step < 400; step++) {
      for (int i = random.nextInt(step % 10 == 0 ? 200 : 6); i > 0; i--) {
        int ink = COLOURS[random.nextInt(5)] | (random.nextBoolean() ? Grid.BOLD : 0);
        grid.text(
            random.nextInt(26) - 2,
            random.nextInt(12),
            words[random.nextInt(6)],
            ink,
            COLOURS[random.nextInt(5)]);
      }
      terminal.write(differ.update(grid, Rect.NONE));
      long[] cells = new long[24 * 12];
      terminal.dump(cells, new int[2]);
      List<String> shown = new ArrayList<>();
      List<String> wanted = new ArrayList<>();
      for (int at = 0; at < cells.length; at++) {
        long cell = cells[at];
        int ink =
            ScreenTerminal.cellColorRgb(ScreenTerminal.cellForeground(cell))
                | (ScreenTerminal.cellBold(cell) ? Grid.BOLD : 0);
        shown.add(
            printChanges(
                ScreenTerminal.cellCodePoint(cell),
                ink,
                ScreenTerminal.cellColorRgb(ScreenTerminal.cellBackground(cell))));
        wanted.add(printChanges(grid.glyphs[at], grid.inks[at], grid.papers[at]));
      }
      assertThat(shown).as("step %d", step).isEqualTo(wanted);
    }
  }

  /** The emulator keeps four bits of each channel. */
  private static String printChanges(long glyph, int ink, int paper) {
    return glyph + " " + (glyph == ' ' ? 0 : ink & 0x1F0F0F0) + " " + (paper & 0xF0F0F0);
  }

  private static Grid tee(int x) {
    Grid grid = new Grid(80, 24);
    grid.fill(grid.area(), 0x0E101B);
    grid.text(0, 0, "╭ Score", 0xE9ECF8, Grid.KEEP);
    grid.fill(new Rect(x + 2, 10, 2, 1), 0xAE8BFF);
    grid.fill(new Rect(x, 11, 6, 1), 0xAE8BFF);
    return grid;
  }
}
