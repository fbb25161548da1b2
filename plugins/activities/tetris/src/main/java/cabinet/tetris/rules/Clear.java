package cabinet.tetris.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * What came of placing a piece.
 *
 * @param rows the rows that it cleared, perhaps none
 * @param points what it scored, apart from the drop
 * @param spin whether it was a T-spin
 * @param backToBack whether it earned half as much again
 * @param combo how many pieces in a row cleared something before this one did
 */
public record Clear(List<Integer> rows, int points, boolean spin, boolean backToBack, int combo) {
  /** A placing that earned nothing. */
  static final Clear NOTHING = new Clear(List.of(), 0, false, false, 0);

  private static final List<String> SIZES = List.of("Single", "Double", "Triple", "Tetris");

  /** Returns what players call it, such as "T-spin", "Double" and "Combo 2". */
  public List<String> names() {
    List<String> names = new ArrayList<>();
    if (backToBack) {
      names.add("Back-to-back");
    }
    if (spin) {
      names.add("T-spin");
    }
    if (!rows.isEmpty()) {
      names.add(SIZES.get(rows.size() - 1));
    }
    if (combo > 0) {
      names.add("Combo " + combo);
    }
    return names;
  }
}
