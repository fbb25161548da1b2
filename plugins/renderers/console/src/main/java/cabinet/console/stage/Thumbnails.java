package cabinet.console.stage;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Node;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.IdentityHashMap;

/**
 * Draws small pictures of stages. A stage that must shrink is drawn large and then reduced, with
 * the colours that stand out from the ground counting most, so that a snake or a box keeps its
 * colour in a single pixel.
 */
public final class Thumbnails {
  /** The large drawing has this many pixels across for each one of the thumbnail. */
  private static final int DETAIL = 4;

  /** The reduced pictures of the last frame and of this one. Stages do not change. */
  private IdentityHashMap<Stage, Grid> last = new IdentityHashMap<>();

  private IdentityHashMap<Stage, Grid> current = new IdentityHashMap<>();
  private int ground;

  /** Creates one with no picture kept. */
  public Thumbnails() {}

  /** Forgets the pictures that the last frame did not draw, and all of them for a new theme. */
  public void startFrame(TerminalTheme theme) {
    last = ground == theme.stage ? current : new IdentityHashMap<>();
    current = new IdentityHashMap<>();
    ground = theme.stage;
  }

  /** Draws a stage in the middle of some cells. */
  public void paint(Stage stage, Rect room, TerminalTheme theme, Grid grid) {
    Viewport viewport = Viewport.fitted(stage, stage.box(), room);
    if (viewport.scale() >= Viewport.FULL_SIZE || theme.mono || staysCrisp(stage)) {
      new StagePainter(viewport, theme, theme.stage, true).paint(stage, grid);
      return;
    }
    Rect cells = viewport.cells();
    Grid small = last.get(stage);
    if (small == null || small.cols() != cells.width() || small.rows() != cells.height()) {
      small = reduced(stage, viewport, theme);
    }
    current.put(stage, small);
    for (int y = 0; y < cells.height(); y++) {
      for (int x = 0; x < cells.width(); x++) {
        grid.put(
            cells.x() + x, cells.y() + y, small.glyph(x, y), small.ink(x, y), small.paper(x, y));
      }
    }
  }

  /**
   * A bitmap has a reduction of its own. A stage with text or large pieces is a layout of panels
   * and pieces, which would run together.
   */
  private static boolean staysCrisp(Stage stage) {
    for (Node node : stage.nodes()) {
      if (node instanceof Bitmap || node instanceof Text || isLargePiece(node, stage)) {
        return true;
      }
    }
    return false;
  }

  /** A tile that spans most of the stage is scenery. */
  private static boolean isLargePiece(Node node, Stage stage) {
    double side = Math.min(node.box().width(), node.box().height());
    return node instanceof Tile && side > 2 && node.box().width() < stage.width() / 2;
  }

  private Grid reduced(Stage stage, Viewport viewport, TerminalTheme theme) {
    Grid small = new Grid(viewport.cells().width(), viewport.cells().height());
    Grid large = new Grid(DETAIL * small.cols(), DETAIL * small.rows());
    Viewport enlarged = Viewport.of(stage.box(), DETAIL * viewport.scale(), large.area());
    new StagePainter(enlarged, theme, ground, true).paint(stage, large);
    for (int y = 0; y < small.rows(); y++) {
      for (int x = 0; x < small.cols(); x++) {
        int upper = pixel(large, x, 2 * y);
        int lower = pixel(large, x, 2 * y + 1);
        small.put(x, y, upper == lower ? ' ' : '▄', lower, upper);
      }
    }
    return small;
  }

  private int pixel(Grid large, int x, int y) {
    double[] sums = new double[4];
    for (int row = y * DETAIL / 2; row < (y + 1) * DETAIL / 2; row++) {
      for (int col = x * DETAIL; col < (x + 1) * DETAIL; col++) {
        long glyph = large.glyph(col, row);
        double inked = glyph == ' ' ? 0 : glyph == '▄' ? 0.5 : 0.08;
        add(sums, large.ink(col, row), inked);
        add(sums, large.paper(col, row), 1 - inked);
      }
    }
    int rgb = 0;
    for (int i = 0; i < 3; i++) {
      rgb |= (int) Math.round(sums[i] / sums[3]) << (8 * i);
    }
    return rgb;
  }

  /** Adds a colour to the sums of the three channels and of the weights. */
  private void add(double[] sums, int rgb, double share) {
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      distance = Math.max(distance, Math.abs((rgb >> shift & 0xFF) - (ground >> shift & 0xFF)));
    }
    double weight = share * (40 + distance) * (40 + distance);
    for (int i = 0; i < 3; i++) {
      sums[i] += weight * (rgb >> (8 * i) & 0xFF);
    }
    sums[3] += weight;
  }
}
