package cabinet.pixelart;

import cabinet.api.BadInput;
import cabinet.api.Cell;
import cabinet.api.Context;
import cabinet.pixelart.files.PaletteFile;
import cabinet.pixelart.files.PatternFile;
import cabinet.pixelart.picture.Grid;
import cabinet.pixelart.picture.Ink;
import cabinet.pixelart.picture.Palette;
import cabinet.pixelart.picture.Picture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The pictures that a person last opened or saved. Each is remembered with a thumbnail, so the
 * gallery reads no file, and a confined or replayed run can show it.
 */
final class Recents {
  /**
   * One picture.
   *
   * @param name what opens it
   * @param thumbnail how it looked
   */
  record Recent(String name, Picture thumbnail) {}

  // At these limits, with a colour for every square, the memory is still not full.
  private static final int MOST = 6;
  private static final int SIDE = 24;
  private static final int LONGEST_NAME = 1024;

  /** A value is the name, the pattern and the palette, with this between them. */
  private static final String BREAK = "\n\n";

  private Recents() {}

  /** Returns them, the newest first. */
  static List<Recent> of(Context context) {
    List<Recent> recents = new ArrayList<>();
    for (String value : values(context)) {
      String[] parts = value.split(BREAK, -1);
      try {
        if (parts.length == 3) {
          Palette palette = PaletteFile.read("", parts[2]);
          recents.add(new Recent(parts[0], PatternFile.read("", parts[1], "", palette)));
        }
      } catch (BadInput damaged) {
        // Nothing is lost by leaving it out, as the picture is in its own files.
      }
    }
    return recents;
  }

  static void add(Context context, String name, Picture picture) {
    if (name.length() > LONGEST_NAME) {
      return;
    }
    List<String> values = values(context);
    values.removeIf(value -> value.startsWith(name + BREAK));
    Picture small = thumbnail(picture);
    values.add(
        0,
        name
            + BREAK
            + String.join("\n", small.pattern())
            + BREAK
            + PaletteFile.write(small.palette()));
    for (int index = 0; index < Math.min(MOST, values.size()); index++) {
      context.remember("recent." + index, values.get(index));
    }
  }

  private static List<String> values(Context context) {
    List<String> values = new ArrayList<>();
    for (int index = 0; index < MOST; index++) {
      values.add(context.recall("recent." + index, ""));
    }
    values.removeIf(String::isEmpty);
    return values;
  }

  private static Picture thumbnail(Picture picture) {
    Grid grid = picture.grid();
    int step = (Math.max(grid.height(), grid.width()) + SIDE - 1) / SIDE;
    Palette.Builder palette = new Palette.Builder();
    Map<Integer, Character> squares = new HashMap<>();
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < grid.height(); row += step) {
      StringBuilder line = new StringBuilder();
      for (int col = 0; col < grid.width(); col += step) {
        int argb = 0xFF000000 | picture.ink(grid.at(new Cell(row, col))).onSheet();
        line.append(squares.computeIfAbsent(argb, key -> palette.append(Ink.ofArgb(key))));
      }
      rows.add(line.toString());
    }
    return new Picture(new Grid(rows), palette.build());
  }
}
