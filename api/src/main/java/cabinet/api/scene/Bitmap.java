package cabinet.api.scene;

import java.util.List;
import java.util.Map;

/**
 * A picture of square pixels, each a character that a palette gives a colour. Rows are strings, so
 * two scenes share the rows that did not change.
 *
 * <pre>{@code
 * Bitmap.of(box, List.of(".r.", "rrr"), Map.of('r', Colour.RED))
 * }</pre>
 */
public final class Bitmap extends Value implements Node {
  private final Box box;
  private final List<String> rows;
  private final Map<Character, Colour> palette;

  private Bitmap(Box box, List<String> rows, Map<Character, Colour> palette) {
    this.box = box;
    this.rows = rows;
    this.palette = palette;
  }

  /** Returns rows of one length stretched over a box. A character with no colour is see-through. */
  public static Bitmap of(Box box, List<String> rows, Map<Character, Colour> palette) {
    for (String row : rows) {
      if (row.length() != rows.get(0).length()) {
        throw new IllegalArgumentException("the rows of a bitmap must have one length");
      }
    }
    return new Bitmap(box, List.copyOf(rows), Map.copyOf(palette));
  }

  @Override
  public Box box() {
    return box;
  }

  /** Returns its rows, from the top. */
  public List<String> rows() {
    return rows;
  }

  /** Returns the colour of each character. */
  public Map<Character, Colour> palette() {
    return palette;
  }

  @Override
  public Bitmap moved(double right, double down) {
    return new Bitmap(box.moved(right, down), rows, palette);
  }

  @Override
  Object[] parts() {
    return new Object[] {box, rows, palette};
  }
}
