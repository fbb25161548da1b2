package cabinet.sokoban;

import cabinet.api.TextFiles;
import cabinet.sokoban.rules.Par;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * A collection that comes with the game. {@code NAME.xsb} holds its levels, and {@code NAME.par} a
 * line for each: the moves, the pushes, and the solution that proves them.
 */
record Bundled(String name) {
  static final String STOCKROOMS = "stockrooms";
  static final String WAREHOUSES = "warehouses";

  String levels() {
    return resource(name + ".xsb");
  }

  List<Par> pars() {
    return resource(name + ".par")
        .lines()
        .map(line -> line.split(" ", -1))
        .map(fields -> new Par(Integer.parseInt(fields[0]), Integer.parseInt(fields[1])))
        .toList();
  }

  static String resource(String file) {
    try (InputStream in = Objects.requireNonNull(Bundled.class.getResourceAsStream(file))) {
      return TextFiles.decode(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
