package cabinet.pixelart.picture;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;

/** The colour names of Tk 8.6. */
final class TkColours {
  private static final Map<String, Integer> VALUES = load();

  private TkColours() {}

  /** Returns the value of a name in lower case and without spaces. */
  static Optional<Integer> rgb(String name) {
    return Optional.ofNullable(VALUES.get(name));
  }

  private static Map<String, Integer> load() {
    Map<String, Integer> values = new HashMap<>();
    for (String line : Resources.text(TkColours.class, "tk-colours.txt").split("\n", 0)) {
      int space = line.indexOf(' ');
      values.put(line.substring(0, space), HexFormat.fromHexDigits(line.substring(space + 1)));
    }
    return Map.copyOf(values);
  }
}
