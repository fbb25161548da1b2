package cabinet.pixelart.picture;

import java.util.List;
import java.util.Optional;

/**
 * A pattern and its palette.
 *
 * @param grid the squares, each of them empty or in the palette
 * @param palette their colours
 */
public record Picture(Grid grid, Palette palette) {
  private static final int USUAL_CLEAR_CODE = '.';

  /** Returns it with other squares. */
  public Picture with(Grid other) {
    return new Picture(other, palette);
  }

  /** Returns the colour of a square, which is {@code none} if it is empty. */
  public Ink ink(char square) {
    return palette.at(square).map(Palette.Entry::ink).orElse(Ink.NONE);
  }

  /** Returns it with a code defined or changed. */
  public Picture withColour(int code, Ink ink) {
    return new Picture(grid, palette.with(code, ink));
  }

  /**
   * Returns it with a code for {@code none}. Erasing uses one in place of empty squares, which a
   * pattern file would lose at its edges.
   */
  public Picture withClearCode() {
    if (clear().isPresent()) {
      return this;
    }
    boolean taken = palette.find(USUAL_CLEAR_CODE).isPresent();
    return withColour(taken ? palette.freeCode() : USUAL_CLEAR_CODE, Ink.NONE);
  }

  /** Returns the first line of the palette that is {@code none}. */
  public Optional<Palette.Entry> clear() {
    return palette.entries().stream().filter(entry -> entry.ink().isNone()).findFirst();
  }

  /** Returns it at another size, with {@code none} in its new squares. */
  public Picture resized(int rows, int cols) {
    Picture clearable = withClearCode();
    return clearable.with(grid.resized(rows, cols, clearable.clear().orElseThrow().square()));
  }

  /** Returns so many of its squares from the top left. */
  public Picture corner(int rows, int cols) {
    return with(
        new Grid(grid.rows().stream().limit(rows).map(row -> row.substring(0, cols)).toList()));
  }

  /** Returns the rows in codes, with a space for an empty square. */
  public List<String> pattern() {
    if (palette.entries().stream().allMatch(entry -> entry.code() == entry.square())) {
      return grid.rows();
    }
    return grid.rows().stream().map(this::spell).toList();
  }

  private String spell(String squares) {
    StringBuilder codes = new StringBuilder();
    for (int i = 0; i < squares.length(); i++) {
      codes.appendCodePoint(
          palette.at(squares.charAt(i)).map(Palette.Entry::code).orElse((int) Grid.EMPTY));
    }
    return codes.toString();
  }
}
