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
  /** Text is taken to be written on a node that holds it, if that is at most this many back. */
  private static final int LOOK_BACK = 16;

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
    List<Node> nodes = stage.nodes();
    for (int i = 0; i < nodes.size(); i++) {
      draw(nodes, i);
    }
    raster.copyTo(grid, viewport.cells(), theme);
  }

  private void draw(List<Node> nodes, int index) {
    Node node = nodes.get(index);
    if (node instanceof Tile tile) {
      tile(tile.sprite(), viewport.toPixels(tile.box()));
    } else if (node instanceof Shape shape) {
      shapes().draw(shape, viewport);
    } else if (node instanceof Text text) {
      text(text, viewport.toPixels(text.box()), row(nodes, index));
    } else if (node instanceof Bitmap bitmap) {
      bitmap(bitmap, PixelRounding.snapped(viewport.toPixels(bitmap.box())));
    }
  }

  private void bitmap(Bitmap bitmap, Rect place) {
    List<String> rows = bitmap.rows();
    if (rows.isEmpty() || rows.get(0).isEmpty()) {
      return;
    }
    raster.shadeAsPicture();
    Rect part = place.within(raster.area);
    int width = Math.min(place.width(), rows.get(0).length());
    int height = Math.min(place.height(), rows.size());
    if (!part.isEmpty() && (width < rows.get(0).length() || height < rows.size())) {
      rows = BitmapReduction.of(bitmap, width, height);
    }
    for (int y = part.y(); y < part.bottom(); y++) {
      String row = rows.get(PixelRounding.sample(y - place.y(), place.height(), height));
      for (int x = part.x(); x < part.right(); x++) {
        char code = row.charAt(PixelRounding.sample(x - place.x(), place.width(), width));
        Colour colour = bitmap.palette().get(code);
        if (colour != null) {
          raster.plotIn(place, x, y, theme.argb(colour));
        }
      }
    }
  }

  private void tile(Sprite sprite, Box box) {
    // A rotated sprite reaches out of its tile.
    double reach = (box.width() + box.height()) / 2;
    if (box.right() < -reach
        || box.bottom() < -reach
        || box.x() > raster.cols + reach
        || box.y() > 2 * raster.rows + reach) {
      return;
    }
    GlyphForm form = form(sprite, box);
    if (form != null) {
      form.draw(raster, PixelRounding.cells(box));
    } else if (sprite.image().isPresent()) {
      new ImagePainter(sprite.image().get(), sprite.angle(), place(sprite, box)).paint(raster);
    } else if (shapes().isFine(sprite, box)) {
      shapes().drawFine(sprite, box);
    } else {
      shapes().draw(sprite, place(sprite, box));
    }
  }

  /** Returns the pixels of a tile that is not drawn in glyphs. */
  private static Rect place(Sprite sprite, Box box) {
    if (sprite.image().isPresent()) {
      return ImagePainter.place(sprite.image().get(), box);
    }
    return box.width() < 3 ? PixelRounding.snapped(box) : PixelRounding.rigid(box);
  }

  private @Nullable GlyphForm form(Sprite sprite, Box box) {
    GlyphForm[] forms = formsBySprite.get(sprite);
    if (forms == null) {
      forms = GlyphForm.of(sprite, theme);
      formsBySprite.put(sprite, forms);
    }
    return GlyphForm.largest(forms, box);
  }

  /**
   * Returns the row for a text node, which stays with the node that it is written on. On a shrunken
   * stage it does not, since that would push its lines on to each other.
   */
  private int row(List<Node> nodes, int index) {
    Box text = nodes.get(index).box();
    int first = viewport.scale() < Viewport.FULL_SIZE ? index : Math.max(0, index - LOOK_BACK);
    for (int i = index - 1; i >= first; i--) {
      Node under = nodes.get(i);
      Rect drawn = holds(under.box(), text) ? drawn(under) : null;
      if (drawn != null) {
        return TextRow.on(viewport.toPixels(text), viewport.toPixels(under.box()), drawn);
      }
    }
    return TextRow.of(viewport.toPixels(text));
  }

  private static boolean holds(Box outer, Box inner) {
    return outer.overlap(inner) > 0.9 * inner.width() * inner.height();
  }

  /** Returns the pixels that a node was rounded to, if it is of a kind that text is written on. */
  private @Nullable Rect drawn(Node node) {
    Box box = viewport.toPixels(node.box());
    if (node instanceof Tile tile) {
      return form(tile.sprite(), box) == null ? place(tile.sprite(), box) : wholeRows(box);
    }
    if (node instanceof Shape shape && shape.kind() == Shape.Kind.RECT && shape.stroke() == 0) {
      return PixelRounding.snapped(box);
    }
    if (node instanceof Shape shape && shape.kind() == Shape.Kind.OVAL && shape.stroke() == 0) {
      return PixelRounding.rigid(box);
    }
    return node instanceof Bitmap ? PixelRounding.snapped(box) : null;
  }

  private static Rect wholeRows(Box box) {
    Rect cells = PixelRounding.cells(box);
    return new Rect(cells.x(), 2 * cells.y(), cells.width(), 2 * cells.height());
  }

  /**
   * Draws text. It may overflow its box, but is shifted to stay on the stage if the box is on the
   * stage.
   */
  private void text(Text text, Box box, int row) {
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
    int ink = theme.ink(text.colour());
    for (long glyph : glyphs) {
      raster.write(col++, row, glyph, ink, Raster.TEXT | (text.isBold() ? Grid.BOLD : 0));
    }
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
