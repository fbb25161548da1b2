package cabinet.api.render;

import static org.assertj.core.api.Assertions.assertThat;

import cabinet.api.scene.Colour;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThemeTest {
  private static final List<Colour> GROUNDS =
      List.of(Colour.BACKGROUND, Colour.STAGE, Colour.SURFACE);
  private static final List<Colour> MEANINGS =
      List.of(Colour.TEXT, Colour.MUTED, Colour.ACCENT, Colour.GOOD, Colour.BAD);

  @Test
  void everyInkCanBeReadOnEveryGroundAndWrittenOn() throws IllegalAccessException {
    List<Colour> inks = new ArrayList<>();
    for (Field field : Colour.class.getFields()) {
      Colour colour = (Colour) field.get(null);
      if (colour.role().isPresent() && !GROUNDS.contains(colour) && !colour.equals(Colour.LINE)) {
        inks.add(colour);
      }
    }
    assertThat(inks).hasSize(15);
    for (Theme theme : Theme.all()) {
      for (Colour ink : inks) {
        for (Colour ground : GROUNDS) {
          assertLegible(theme, ink, ground);
        }
        assertLegible(theme, MEANINGS.contains(ink) ? Colour.BACKGROUND : Colour.BLACK, ink);
      }
    }
  }

  private static void assertLegible(Theme theme, Colour ink, Colour ground) {
    double one = luminance(theme.ink(ink)) + 0.05;
    double other = luminance(theme.argb(ground)) + 0.05;
    assertThat(Math.max(one / other, other / one))
        .as("%s: %s on %s", theme.name(), ink, ground)
        .isGreaterThanOrEqualTo(4.5);
  }

  @Test
  void anExactColourIsTheSameInEveryThemeAndCanBeShaded() {
    assertThat(Theme.LIGHT.argb(Colour.rgb(0x804020))).isEqualTo(0xFF804020);
    assertThat(Theme.DARK.argb(Colour.rgb(0x804020).darker(0.5).alpha(0.2))).isEqualTo(0x33402010);
  }

  private static double luminance(int rgb) {
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double share = (channel & 0xFF) / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
