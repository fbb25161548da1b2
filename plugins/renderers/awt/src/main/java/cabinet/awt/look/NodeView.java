package cabinet.awt.look;

import cabinet.api.media.Image;
import cabinet.api.render.Theme;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.awt.paint.BitmapRowMark;
import cabinet.awt.paint.Mark;
import cabinet.awt.paint.PaletteTable;
import cabinet.awt.paint.PixelTransform;
import cabinet.awt.paint.Rectangle;
import cabinet.awt.paint.SpriteCache;
import cabinet.awt.paint.TextureCache;
import cabinet.awt.paint.Typeface;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws stage nodes in one theme, and caches their sprites and palettes between frames. */
final class NodeView {
  private static final double TEXT_SHARE = 0.68;
  private static final int MOST_PALETTES = 16;

  private final Theme theme;
  private final SpriteCache sprites;
  private final TextureCache textures = new TextureCache();
  private final Map<Map<Character, Colour>, PaletteTable> palettes = new HashMap<>();

  NodeView(Theme theme) {
    this.theme = theme;
    sprites = new SpriteCache(theme);
  }

  Theme theme() {
    return theme;
  }

  /** Tells the caches that all the nodes of a frame have been drawn. */
  void endFrame() {
    sprites.endFrame();
  }

  /** Draws nodes from back to front. The context must be in stage units. */
  void draw(DrawContext context, List<Node> nodes) {
    if (context.clip().isEmpty()) {
      return;
    }
    for (Node node : nodes) {
      if (node instanceof Shape shape) {
        context.add(shape);
      } else if (node instanceof Tile tile) {
        tile(context, tile);
      } else if (node instanceof Text text) {
        text(context, text);
      } else if (node instanceof Bitmap bitmap) {
        bitmap(context, bitmap);
      }
    }
  }

  private void tile(DrawContext context, Tile tile) {
    Image image = tile.sprite().image().orElse(null);
    PixelTransform transform = context.transform();
    Rectangle place = image == null ? transform.snap(tile.box()) : transform.rigid(tile.box());
    // A sprite may reach out of its tile, and a long one that is rotated reaches furthest.

    int side = Math.max(place.width, place.height);
    Rectangle reach = place.grown(side, side);
    if (place.isEmpty() || !reach.intersects(context.clip())) {
      return;
    }
    if (image != null) {
      context.add(textures.mark(image, tile.sprite().angle(), place));
    } else {
      for (Mark mark : sprites.marks(tile.sprite(), place)) {
        context.add(mark);
      }
    }
  }

  private static void text(DrawContext context, Text text) {
    Box box = text.box();
    TextStyle type =
        new TextStyle(text.isBold() ? Typeface.BOLD : Typeface.LIGHT, box.height() * TEXT_SHARE);
    context.text(
        text.text(), box, type.fitted(text.text(), box.width(), 0), text.colour(), text.align());
  }

  private void bitmap(DrawContext context, Bitmap bitmap) {
    List<String> rows = bitmap.rows();
    if (rows.isEmpty() || rows.get(0).isEmpty()) {
      return;
    }
    PaletteTable inks = inks(bitmap.palette());
    Box box = bitmap.box();
    double height = box.height() / rows.size();
    for (int row = 0; row < rows.size(); row++) {
      Rectangle place = context.transform().snap(Spacing.strip(box, row * height, height));
      context.add(new BitmapRowMark(rows.get(row), inks, place));
    }
  }

  private PaletteTable inks(Map<Character, Colour> palette) {
    PaletteTable inks = palettes.get(palette);
    if (inks == null) {
      if (palettes.size() == MOST_PALETTES) {
        palettes.clear();
      }
      inks = new PaletteTable(palette, theme);
      palettes.put(palette, inks);
    }
    return inks;
  }
}
