package cabinet.console.cells;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CapabilitiesTest {
  @ParameterizedTest
  @CsvSource({
    "TERM=xterm COLORTERM=truecolor LANG=en_GB.UTF-8, TRUE, true",
    "TERM=xterm-kitty LC_CTYPE=C.utf8, TRUE, true",
    "TERM=tmux-256color LANG=C.UTF-8 LC_ALL=C, INDEXED, false",
    "TERM=xterm-256color NO_COLOR= LC_ALL= LANG=C.UTF-8, INDEXED, true",
    "TERM=never-heard-of-it LANG=de_DE.ISO-8859-1, NAMED, false",
    "TERM=vt100, NONE, false",
    "COLORTERM=truecolor NO_COLOR=1, NONE, false",
    "TERM=screen.xterm-256color COLORTERM=truecolor STY=41.pts-0.box LANG=C.UTF-8, INDEXED, true",
    "TERM=screen COLORTERM=truecolor STY=41.pts-0.box, INDEXED, false",
    "TERM=screen STY=41.pts-0.box, NAMED, false",
    "TERM=xterm-256color TERM_PROGRAM=Apple_Terminal LC_CTYPE=UTF-8, INDEXED, true",
    "OS=Windows_NT WT_SESSION=1, TRUE, true"
  })
  void theEnvironmentDecides(String variables, ColourDepth depth, boolean unicode) {
    Map<String, String> environment = new HashMap<>();
    for (String variable : variables.split(" ", -1)) {
      environment.put(variable.split("=", -1)[0], variable.split("=", -1)[1]);
    }
    assertThat(Capabilities.of(environment)).isEqualTo(new Capabilities(depth, unicode));
  }

  @Test
  void theOldWindowsConsoleHasNoBraille() {
    assertThat(Capabilities.of(Map.of("OS", "Windows_NT")))
        .isEqualTo(new Capabilities(ColourDepth.TRUE, true, false));
  }

  @Test
  void aRemoteClientGetsUtf8UnlessItNamesAnotherLocale() {
    assertThat(Capabilities.of(Map.of(), true).unicode()).isTrue();
    assertThat(Capabilities.of(Map.of("LANG", "C"), true).unicode()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"000000,16", "FFFFFF,231", "FF0000,196", "5F87AF,67", "808080,244", "121212,233"})
  void anIndexedColourStandsForItself(String rgb, int code) {
    assertThat(ColourDepth.INDEXED.code(Integer.parseInt(rgb, 16))).isEqualTo(code);
  }

  @Test
  void everyInkOfEveryThemeShowsOnItsGroundsAtEveryDepth() {
    List<Colour> inks =
        List.of(
            Colour.TEXT,
            Colour.MUTED,
            Colour.LINE,
            Colour.ACCENT,
            Colour.RED,
            Colour.YELLOW,
            Colour.GREEN,
            Colour.BLUE,
            Colour.BROWN);
    for (Theme theme : Theme.all()) {
      for (ColourDepth depth : List.of(ColourDepth.NAMED, ColourDepth.INDEXED)) {
        for (Colour ink : inks) {
          for (Colour ground : List.of(Colour.BACKGROUND, Colour.STAGE)) {
            assertThat(depth.inkCode(theme.argb(ink), theme.argb(ground)))
                .as("%s %s %s", theme.name(), depth, ink)
                .isNotEqualTo(depth.code(theme.argb(ground)));
          }
        }
      }
    }
  }

  @Test
  void theLinuxConsoleHasUnicodeButNoBraille() {
    assertThat(Capabilities.of(Map.of("TERM", "linux", "LANG", "C.UTF-8")))
        .isEqualTo(new Capabilities(ColourDepth.NAMED, true, false));
  }

  @Test
  void pinksAreNotRedInSixteenColours() {
    assertThat(Stream.of(0xFFC0CB, 0xFFB6C1, 0xFFAFAF, 0xFF69B4, 0xFF77A8))
        .allMatch(pink -> ColourDepth.NAMED.code(pink) == 13);
    assertThat(Stream.of(0xFF0000, 0xFF6347, 0xFF8A8A, 0xDC143C))
        .allMatch(red -> ColourDepth.NAMED.code(red) == 9);
  }

  @ParameterizedTest
  @CsvSource({"FFA500, true", "FF9F52, true", "FF8C00, true", "FFD75E, false", "8B4513, false"})
  void orangeIsAStippleOfRedOnYellowInSixteenColours(String colour, boolean stippled) {
    Grid grid = new Grid(1, 1);
    grid.fill(grid.area(), Integer.parseInt(colour, 16));
    String written = new Differ(new Capabilities(ColourDepth.NAMED, true)).update(grid, Rect.NONE);
    assertThat(written.endsWith("[91;103m▒")).isEqualTo(stippled);
  }

  @Test
  void twoShadesOfOneHueInACellAreNotSpeckledInSixteenColours() {
    Grid grid = new Grid(2, 1);
    grid.put(0, 0, '▄', 0x207020, 0x40C040);
    grid.put(1, 0, '▁', 0xB26F39, 0xFF9F52);
    assertThat(new Differ(new Capabilities(ColourDepth.NAMED, true)).update(grid, Rect.NONE))
        .endsWith("[32;42m▄\033[91;103m▒");
  }

  @Test
  void softHuesKeepTheirHueInSixteenColours() {
    assertThat(
            Stream.of(
                    Colour.RED,
                    Colour.ORANGE,
                    Colour.YELLOW,
                    Colour.GREEN,
                    Colour.CYAN,
                    Colour.BLUE,
                    Colour.MAGENTA,
                    Colour.PINK)
                .map(hue -> ColourDepth.NAMED.code(Theme.DARK.argb(hue))))
        .containsExactly(9, 3, 11, 10, 14, 12, 5, 13);
  }
}
