package cabinet.tetris.view;

import cabinet.api.scene.Box;
import cabinet.api.scene.Colour;
import cabinet.api.scene.Glyphs;
import cabinet.api.scene.Shape;
import cabinet.api.scene.Sprite;
import cabinet.tetris.rules.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One sprite for each kind of piece. */
final class Blocks {
  /** The largest scale of terminal at which a settled block has just one line, under it. */
  private static final int LARGEST_SCALE = 4;

  private final List<Sprite> sprites;

  private Blocks(List<Sprite> sprites) {
    this.sprites = sprites;
  }

  /** Returns blocks that are plain coloured cells in a terminal, so that a move is a few bytes. */
  static Blocks falling(List<Colour> hues) {
    List<Sprite> sprites = new ArrayList<>();
    for (Colour hue : hues) {
      sprites.add(Sprite.block(hue));
    }
    return new Blocks(sprites);
  }

  /** Returns blocks that a terminal tells from falling ones, with or without colour. */
  static Blocks settled(List<Colour> hues) {
    List<Sprite> sprites = new ArrayList<>();
    for (Colour hue : hues) {
      Sprite sprite = Sprite.of(1, 1, Sprite.block(hue).shapes());
      for (int scale = 1; scale <= LARGEST_SCALE; scale++) {
        String[] rows = new String[scale];
        Arrays.fill(rows, "  ");
        rows[scale - 1] = "▁▁";
        sprite = sprite.or(Glyphs.of(hue.darker(0.3), rows).on(hue).plain("##").repeated());
      }
      sprites.add(sprite);
    }
    return new Blocks(sprites);
  }

  /** Returns hollow blocks, for where a piece is not. */
  static Blocks hollow(List<Colour> hues) {
    List<Sprite> sprites = new ArrayList<>();
    Box face = new Box(0.08, 0.08, 0.84, 0.84);
    for (Colour hue : hues) {
      sprites.add(
          Sprite.of(
                  Shape.rect(face, hue.alpha(0.14)).rounded(0.15),
                  Shape.rect(face, hue.alpha(0.75)).rounded(0.15).outline(0.06))
              .or(Glyphs.of(hue, "░░").plain("::").repeated()));
    }
    return new Blocks(sprites);
  }

  Sprite of(char letter) {
    return sprites.get(Kind.LETTERS.indexOf(letter));
  }
}
