package cabinet.awt.paint;

import cabinet.api.render.Theme;
import cabinet.api.scene.Colour;
import java.util.Collections;
import java.util.Map;

/** A bitmap's palette resolved in one theme, as a lookup table indexed by character. */
public final class PaletteTable {
  private final int[] table;

  /** Looks up every colour of a palette. */
  public PaletteTable(Map<Character, Colour> palette, Theme theme) {
    table = new int[palette.isEmpty() ? 0 : Collections.max(palette.keySet()) + 1];
    for (Map.Entry<Character, Colour> entry : palette.entrySet()) {
      table[entry.getKey()] = theme.argb(entry.getValue());
    }
  }

  /** Returns the colour of a character, which is transparent if it has none. */
  public int argb(char code) {
    return code < table.length ? table[code] : 0;
  }
}
