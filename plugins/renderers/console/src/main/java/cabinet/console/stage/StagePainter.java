package cabinet.console.stage;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.api.scene.Stage;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.console.cells.CellText;
import cabinet.console.cells.Grid;
import cabinet.console.cells.Rect;
import cabinet.console.cells.TerminalTheme;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws the nodes of a stage, from back to front. */
public final class StagePainter {
  private final Viewport viewport;
  private final TerminalTheme theme;
  private final boolean preview;
  private final Raster raster;
  private final IdentityHashMap<Sprite, GlyphForm[]> formsBySprite = new IdentityHashMap<>();
  private @Nullable ShapePainter shapes;

  /**
   * Creates a painter for a single drawing of a stage, on a background colour.
   *
   * @param preview whether it only gives an impression, and so leaves out text that has no room
   */
  public StagePainter(Viewport viewport, TerminalTheme theme, int ground, boolean preview) {
    this.preview = preview;
    this.viewport = viewport;
    this.theme = theme;
    raster = new Raster(viewport.cells().width(), viewport.cells().height(), ground);
  }

  /** Fills the viewport's cells with a stage. */
  public void paint(Stage stage, Grid grid) {
    for (Node node : stage.nodes()) {
      draw(node);
    }
    raster.copyTo(grid, viewport.cells(), theme);
  }

  private void draw(Node node) {
    if (node instanceof Tile tile) {
      tile(tile.sprite(), viewport.toPixels(tile.box()));
    } else if (node instanceof Shape shape) {
      shapes().draw(shape, viewport);
    } else if (node instanceof Text text) {
      text(text, viewport.toPixels(text.box()));
    } else if (node instanceof Bitmap bitmap) {
      bitmap(bitmap, PixelRounding.snapped(viewport.toPixels(bitmap.box())));
    }
  }

  private void tile(Sprite sprite, Box box) {
    if (box.right() < 0 || box.bottom() < 0 || box.x() > raster.cols || box.y() > 2 * raster.rows) {
      return;
    }
    GlyphForm[] forms = formsBySprite.get(sprite);
    if (forms == null) {
      forms = GlyphForm.of(sprite, theme);
      formsBySprite.put(sprite, forms);
    }
    GlyphForm form = GlyphForm.largest(forms, box);
    if (form != null) {
      form.draw(raster, PixelRounding.cells(box));
    } else {
      shapes()
          .draw(sprite, box.width() < 3 ? PixelRounding.snapped(box) : PixelRounding.rigid(box));
    }
  }

  /**
   * Draws text. It may overflow its box, but is shifted to stay on the stage if the box is on the
   * stage.
   */
  private void text(Text text, Box box) {
    long[] glyphs = CellText.glyphs(CellText.cut(text.text(), raster.cols));
    Rect cells = PixelRounding.cells(box);
    int spare = cells.width() - glyphs.length;
    if (preview && (spare < -1 || box.height() < 1.5)) {
      return;
    }
    int col = cells.x();
    if (text.align() != Text.Align.LEFT) {
      col += text.align() == Text.Align.RIGHT ? spare : spare / 2;
    }
    if (cells.x() >= 0 && cells.right() <= raster.cols) {
      col = Math.max(0, Math.min(raster.cols - glyphs.length, col));
    }
    int row = PixelRounding.whole(box.centre().y() / 2 - 1e-6);
    int ink = theme.ink(text.colour());
    for (long glyph : glyphs) {
      raster.write(col++, row, glyph, ink, text.isBold() ? Grid.BOLD : 0);
    }
  }

  private void bitmap(Bitmap bitmap, Rect place) {
    List<String> rows = bitmap.rows();
    if (rows.isEmpty() || rows.get(0).isEmpty()) {
      return;
    }
    raster.shadeAsPicture();
    Rect part = place.within(raster.area);
    for (int y = part.y(); y < part.bottom(); y++) {
      String row = rows.get(nearest(y - place.y(), place.height(), rows.size()));
      for (int x = part.x(); x < part.right(); x++) {
        char code = row.charAt(nearest(x - place.x(), place.width(), row.length()));
        Colour colour = bitmap.palette().get(code);
        if (colour != null) {
          raster.plot(x, y, theme.argb(colour));
        }
      }
    }
  }

  private static int nearest(int pixel, int pixels, int squares) {
    return (int) ((pixel + 0.5) * squares / pixels);
  }

  /**
   * Creates the shape painter lazily, so that a stage made only of glyphs starts without loading
   * it.
   */
  private ShapePainter shapes() {
    if (shapes == null) {
      shapes = new ShapePainter(raster, theme);
    }
    return shapes;
  }
}
