package cabinet.console.screen;

import cabinet.api.render.Frame.SeekBar;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;

/** Draws a replay's time line in one row: a track with a knob, and its label at the right. */
final class SeekBarView {
  private static final int GAP = 2;

  private SeekBarView() {}

  static void draw(CellContext context, SeekBar bar, Rect row) {
    TerminalTheme theme = context.theme;
    context.grid.fill(row, theme.surface);
    context.screen.add(row, "");
    Rect inside = row.inset(1, 0);
    String label = CellText.cut(bar.label(), inside.width() / 2);
    context.right(inside, label, theme.text | Grid.BOLD);

    int length = inside.width() - (label.isEmpty() ? 0 : CellText.width(label) + GAP);
    int knob = (int) Math.round(bar.position() * (length - 1));
    // The played part differs in its character too, so that it shows without colour.
    char played = theme.plain ? '=' : '━';
    for (int i = 0; i < length; i++) {
      char glyph = i < knob ? played : i == knob ? '●' : '─';
      int ink = i < knob ? theme.accent : i == knob ? theme.text | Grid.BOLD : theme.muted;
      context.grid.put(inside.x() + i, row.y(), glyph, ink, Grid.KEEP);
    }
    context.screen.addSeekTrack(
        new SeekTrack(new Rect(inside.x(), row.y(), length, 1), bar.action()));
  }
}
