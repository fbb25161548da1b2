package cabinet.testkit;

import cabinet.api.render.Frame;
import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;
import cabinet.engine.facts.ExpectationFailed;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Some lines, and perhaps their colours, that a test looks for on the screen. */
final class Excerpt {
  private final String text;
  private final List<int[]> lines;
  private final List<String> colours;
  private final Map<Character, Colour> legend;

  Excerpt(String text, String colours, Map<Character, Colour> legend) {
    if (text.isBlank()) {
      throw new IllegalArgumentException("blank lines are on every screen; expect something");
    }
    for (int i = 0; i < colours.length(); i++) {
      char letter = colours.charAt(i);
      if (!Character.isWhitespace(letter) && !legend.containsKey(letter)) {
        throw new IllegalArgumentException("the legend has no colour for '" + letter + "'");
      }
    }
    this.text = text;
    this.lines = characters(text);
    this.colours = colours.lines().toList();
    this.legend = legend;
  }

  /** Throws {@link ExpectationFailed} unless it is somewhere on the screen. */
  void find(Terminal terminal, Frame frame) {
    List<int[]> screen = characters(terminal.text(frame));
    List<List<List<Integer>>> shown = colours.isEmpty() ? List.of() : terminal.colours(frame);
    String complaint = null;
    for (int top = 0; top + lines.size() <= screen.size(); top++) {
      for (int left = 0; left < terminal.cols(); left++) {
        if (standsAt(screen, top, left)) {
          String wrong = wrongColour(shown, frame.theme(), top, left);
          if (wrong == null) {
            return;
          }
          complaint = complaint == null ? wrong : complaint;
        }
      }
    }
    throw new ExpectationFailed(
        complaint == null ? "expected the screen to show\n" + text : complaint);
  }

  private boolean standsAt(List<int[]> screen, int top, int left) {
    for (int row = 0; row < lines.size(); row++) {
      int[] shown = screen.get(top + row);
      for (int col = 0; col < lines.get(row).length; col++) {
        if (lines.get(row)[col] != (left + col < shown.length ? shown[left + col] : ' ')) {
          return false;
        }
      }
    }
    return true;
  }

  private @Nullable String wrongColour(
      List<List<List<Integer>>> shown, Theme theme, int top, int left) {
    for (int row = 0; row < colours.size(); row++) {
      List<List<Integer>> line = top + row < shown.size() ? shown.get(top + row) : List.of();
      for (int col = 0; col < colours.get(row).length(); col++) {
        char letter = colours.get(row).charAt(col);
        Colour colour = legend.get(letter);
        List<Integer> actual = left + col < line.size() ? line.get(left + col) : List.of();
        if (colour != null
            && !actual.contains(theme.argb(colour) & 0xFFFFFF)
            && !actual.contains(theme.ink(colour) & 0xFFFFFF)) {
          return String.format(
              Locale.ROOT,
              "expected line %d, column %d of the screen to be '%c' (%s), but it is %s",
              top + row + 1,
              left + col + 1,
              letter,
              hex(theme.argb(colour)),
              actual.stream().map(Excerpt::hex).collect(Collectors.joining(" on ")));
        }
      }
    }
    return null;
  }

  private static String hex(int rgb) {
    return "#" + HexFormat.of().toHexDigits(rgb, 6);
  }

  private static List<int[]> characters(String text) {
    return text.lines().map(line -> line.codePoints().toArray()).toList();
  }
}
