package cabinet.console.screen;

import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.List;

/** Draws the count-down as a large digit, with no box, so that the position shows round it. */
final class CountdownView {
  /** The digits from 1 to 3, in five rows of three blocks. */
  private static final List<String> DIGITS =
      List.of(".#.##..#..#.###", "###..#####..###", "###..#.##..####");

  private CountdownView() {}

  static void draw(CellContext context, Rect stage) {
    int count = context.frame.countdown();
    TerminalTheme theme = context.theme;
    Rect box = stage.centred(6, 5);
    if (count > DIGITS.size() || stage.width() < 12 || stage.height() < 9) {
      String text = " " + count + " ";
      Rect place = stage.centred(text.length(), 1);
      context.grid.text(place.x(), place.y(), text, theme.onAccent(), theme.accent);
      return;
    }
    if (theme.fewColours) {
      context.grid.fill(box.inset(-2, -1), theme.stage);
    } else {
      context.grid.tint(box.inset(-2, -1), theme.background, 170);
    }
    for (int i = 0; i < 15; i++) {
      if (DIGITS.get(count - 1).charAt(i) == '#') {
        context.grid.text(box.x() + i % 3 * 2, box.y() + i / 3, "██", theme.text, theme.text);
      }
    }
  }
}
