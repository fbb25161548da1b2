package cabinet.console.stage;

import cabinet.api.render.Theme;
import cabinet.api.scene.Node;
import cabinet.api.scene.Stage;
import cabinet.console.cells.Capabilities;
import cabinet.console.cells.ColourDepth;
import cabinet.console.cells.Grid;
import cabinet.console.cells.GridCapture;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.List;

/** Paints nodes on a stage of a size in units, with nothing around it. */
final class Stages {
  static final TerminalTheme MONO =
      new TerminalTheme(Theme.DARK, new Capabilities(ColourDepth.NONE, true));
  static final TerminalTheme COLOUR =
      new TerminalTheme(Theme.DARK, new Capabilities(ColourDepth.TRUE, true));

  private Stages() {}

  static String text(int width, int height, double zoom, Node... nodes) {
    return GridCapture.text(paint(MONO, width, height, zoom, nodes));
  }

  static Grid paint(TerminalTheme theme, int width, int height, double zoom, Node... nodes) {
    Rect cells = new Rect(0, 0, (int) (2 * width * zoom), (int) (height * zoom));
    Grid grid = new Grid(cells.width(), cells.height());
    Stage stage = Stage.of(width, height, List.of(nodes));
    new StagePainter(new Viewport(cells, 2 * zoom, 0, 0), theme, theme.stage, false)
        .paint(stage, grid);
    return grid;
  }

  /** Returns the colour of a half block, in a grid that holds nothing else. */
  static int pixel(Grid grid, int x, int y) {
    return y % 2 == 1 && grid.glyph(x, y / 2) == '▄' ? grid.ink(x, y / 2) : grid.paper(x, y / 2);
  }
}
