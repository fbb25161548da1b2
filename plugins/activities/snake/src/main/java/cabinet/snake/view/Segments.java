package cabinet.snake.view;

import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Sprite;
import java.util.HashMap;
import java.util.Map;

/**
 * The cells of the body as a terminal shows them. Each has a seam along its right and bottom edges
 * unless the body goes on that way, so that coils which lie side by side stay apart.
 */
final class Segments {
  /** The largest scale with a form of its own; a larger tile has that form in its middle. */
  private static final int LARGEST_SCALE = 8;

  private final Map<Integer, Sprite> made = new HashMap<>();

  Sprite of(int shade, boolean joinsRight, boolean joinsDown) {
    int key = 4 * shade + (joinsRight ? 2 : 0) + (joinsDown ? 1 : 0);
    return made.computeIfAbsent(key, unused -> make(Sprites.skin(shade), joinsRight, joinsDown));
  }

  private static Sprite make(Colour skin, boolean joinsRight, boolean joinsDown) {
    String under = joinsDown ? " " : "▁";
    Glyphs smallest = Glyphs.of(Colour.STAGE, under + (joinsRight ? under : "▕"));
    Sprite sprite = Sprite.of().or(smallest.on(skin).plain("##"));
    for (int scale = 2; scale <= LARGEST_SCALE; scale++) {
      String[] rows = new String[scale];
      String[] plain = new String[scale];
      for (int row = 0; row < scale; row++) {
        boolean last = row == scale - 1;
        boolean seam = last && !joinsDown;
        String edge = joinsRight ? (last ? "▄" : " ") : "█";
        rows[row] = (seam ? "▄" : " ").repeat(2 * scale - 1) + edge;
        plain[row] = rows[row].replace(' ', '#').replace('▄', '"').replace('█', ' ');
      }
      sprite = sprite.or(Glyphs.of(Colour.STAGE, rows).on(skin).plain(plain));
    }
    return sprite;
  }
}
