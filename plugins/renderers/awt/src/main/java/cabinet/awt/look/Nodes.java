package cabinet.awt.look;

import cabinet.api.render.Theme;
import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Node;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Text;
import cabinet.api.scene.Tile;
import cabinet.awt.paint.Face;
import cabinet.awt.paint.Inks;
import cabinet.awt.paint.Mark;
import cabinet.awt.paint.PixelRow;
import cabinet.awt.paint.Stamps;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the nodes of stages in one theme, and keeps their sprites and palettes between frames. */
final class Nodes {
  private static final double TEXT_SHARE = 0.68;
  private static final int MOST_PALETTES = 16;

  private final Theme theme;
  private final Stamps stamps;
  private final Map<Map<Character, Colour>, Inks> palettes = new HashMap<>();

  Nodes(Theme theme) {
    this.theme = theme;
    stamps = new Stamps(theme);
  }

  Theme theme() {
    return theme;
  }

  /** Draws nodes on a sheet that is in stage units. */
  void draw(Sheet sheet, List<Node> nodes) {
    if (sheet.clip().isEmpty()) {
      return;
    }
    for (Node node : nodes) {
      if (node instanceof Shape shape) {
        sheet.add(shape);
      } else if (node instanceof Tile tile) {
        tile(sheet, tile);
      } else if (node instanceof Text text) {
        text(sheet, text);
      } else if (node instanceof Bitmap bitmap) {
        bitmap(sheet, bitmap);
      }
    }
  }

  private void tile(Sheet sheet, Tile tile) {
    Rectangle place = sheet.at().snap(tile.box());
    // A sprite may reach a little way out of its tile.
    Rectangle reach = new Rectangle(place);
    reach.grow(place.width, place.height);
    if (reach.intersects(sheet.clip())) {
      for (Mark mark : stamps.marks(tile.sprite(), place)) {
        sheet.add(mark);
      }
    }
  }

  private static void text(Sheet sheet, Text text) {
    Box box = text.box();
    Type type = new Type(text.isBold() ? Face.BOLD : Face.LIGHT, box.height() * TEXT_SHARE);
    sheet.text(
        text.text(), box, type.fitted(text.text(), box.width(), 0), text.colour(), text.align());
  }

  private void bitmap(Sheet sheet, Bitmap bitmap) {
    List<String> rows = bitmap.rows();
    if (rows.isEmpty() || rows.get(0).isEmpty()) {
      return;
    }
    Inks inks = inks(bitmap.palette());
    Box box = bitmap.box();
    double height = box.height() / rows.size();
    for (int row = 0; row < rows.size(); row++) {
      Rectangle place = sheet.at().snap(Space.strip(box, row * height, height));
      sheet.add(new PixelRow(rows.get(row), inks, place));
    }
  }

  private Inks inks(Map<Character, Colour> palette) {
    Inks inks = palettes.get(palette);
    if (inks == null) {
      if (palettes.size() == MOST_PALETTES) {
        palettes.clear();
      }
      inks = new Inks(palette, theme);
      palettes.put(palette, inks);
    }
    return inks;
  }
}
