package cabinet.sokoban.view;

import cabinet.api.scene.Bitmap;
import cabinet.api.scene.Box;
import cabinet.api.scene.Canvas;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.sokoban.rules.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A level in flat colours, for the browser. A bitmap with one pixel a square reads best in a few
 * terminal cells. In a window, tiles cover it and give each piece a shape of its own.
 */
public final class Thumbnail {
  private static final Colour FLOOR = Colour.LINE;

  private static final Map<Character, Colour> PIXELS =
      Map.ofEntries(
          Map.entry('#', Building.BRICK),
          Map.entry('-', FLOOR),
          Map.entry('.', Colour.GOOD.darker(0.35)),
          Map.entry('$', Crates.PINE),
          Map.entry('*', Crates.PACKED_PAINT),
          Map.entry('@', Keeper.DENIM),
          Map.entry('+', Keeper.DENIM));

  private static final Sprite KEEPER =
      piece(Shape.oval(0.08, 0.08, 0.84, 0.84, Keeper.DENIM), "@@");
  private static final Map<Character, Sprite> PIECES =
      Map.ofEntries(
          Map.entry('#', piece(Shape.rect(0, 0, 1, 1, Building.BRICK), "##")),
          Map.entry('-', piece(Shape.rect(0, 0, 1, 1, FLOOR), "  ")),
          Map.entry('.', piece(Shape.oval(0.27, 0.27, 0.46, 0.46, Colour.GOOD), "..")),
          Map.entry('$', piece(crate(Crates.PINE), "$$")),
          Map.entry('*', piece(crate(Crates.PACKED_PAINT), "**")),
          Map.entry('@', KEEPER),
          Map.entry('+', KEEPER));

  private Thumbnail() {}

  private static Shape crate(Colour paint) {
    return Shape.rect(0.08, 0.08, 0.84, 0.84, paint).rounded(0.12);
  }

  /** A terminal shows only the pixel beneath, unless it has no colours to tell pixels apart by. */
  private static Sprite piece(Shape mark, String plain) {
    return Sprite.of(Shape.rect(0, 0, 1, 1, FLOOR), mark)
        .or(Glyphs.NONE)
        .or(Glyphs.of(Colour.TEXT, "  ").plain(plain));
  }

  public static void draw(Canvas canvas, Level level) {
    canvas.stage(level.width(), level.height());
    canvas.keepWhole();
    List<String> pixels = pixels(level);
    canvas.add(Bitmap.of(new Box(0, 0, level.width(), level.height()), pixels, PIXELS));
    for (int row = 0; row < level.height(); row++) {
      String symbols = pixels.get(row);
      for (int col = 0; col < symbols.length(); col++) {
        Sprite piece = PIECES.get(symbols.charAt(col));
        if (piece != null) {
          canvas.add(piece.at(new Box(col, row, 1, 1)));
        }
      }
    }
  }

  private static List<String> pixels(Level level) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < level.height(); row++) {
      String written = level.rows().get(row);
      char[] symbols = (written + " ".repeat(level.width() - written.length())).toCharArray();
      for (int col = 0; col < symbols.length; col++) {
        if (symbols[col] == ' ' && level.isInside(level.square(row, col))) {
          symbols[col] = '-';
        }
      }
      rows.add(new String(symbols));
    }
    return rows;
  }
}
