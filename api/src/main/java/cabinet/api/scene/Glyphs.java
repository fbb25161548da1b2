package cabinet.api.scene;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A sprite's form in a terminal: rows of characters in one colour. A tile of one unit has 2 × 1
 * cells, or 4 × 2 in a terminal twice as large. A form is centred on its tile, and its spaces are
 * see-through unless it has a paper, which fills the tile.
 */
public final class Glyphs extends Value {
  /** No characters at all, for a decoration that would only clutter a terminal. */
  public static final Glyphs NONE = of(Colour.TEXT);

  private final List<String> rows;
  private final List<String> plainRows;
  private final Colour ink;
  private final @Nullable Colour paper;
  private final boolean repeats;

  private Glyphs(
      List<String> rows,
      List<String> plainRows,
      Colour ink,
      @Nullable Colour paper,
      boolean repeats) {
    this.rows = rows;
    this.plainRows = plainRows;
    this.ink = ink;
    this.paper = paper;
    this.repeats = repeats;
  }

  /** Returns rows of characters in a colour. */
  public static Glyphs of(Colour ink, String... rows) {
    return new Glyphs(List.of(rows), List.of(rows), ink, null, false);
  }

  /** Returns it on a background colour. */
  public Glyphs on(Colour paper) {
    return new Glyphs(rows, plainRows, ink, paper, repeats);
  }

  /** Returns it with ASCII rows, for where there is no colour or no Unicode to tell it by. */
  public Glyphs plain(String... plainRows) {
    return new Glyphs(rows, List.of(plainRows), ink, paper, repeats);
  }

  /** Returns it as a texture that repeats to fill the tile. */
  public Glyphs repeated() {
    return new Glyphs(rows, plainRows, ink, paper, true);
  }

  /** Returns its rows. */
  public List<String> rows() {
    return rows;
  }

  /** Returns its rows for where there is no colour or no Unicode. */
  public List<String> plainRows() {
    return plainRows;
  }

  /** Returns the colour of its characters. */
  public Colour ink() {
    return ink;
  }

  /** Returns its background colour. */
  public Optional<Colour> paper() {
    return Optional.ofNullable(paper);
  }

  /** Returns whether it repeats to fill the tile. */
  public boolean repeats() {
    return repeats;
  }

  @Override
  @Nullable Object[] parts() {
    return new @Nullable Object[] {rows, plainRows, ink, paper, repeats};
  }
}
