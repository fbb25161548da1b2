package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.facts.Suggestions;
import cabinet.engine.run.Options;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** The {@code @seed}, {@code @option} and {@code @points} lines at the top of a script. */
public final class SetUp {
  private final Map<String, String> options = new LinkedHashMap<>();
  private OptionalLong seed = OptionalLong.empty();
  private double points = 1;

  /** Returns whether a line is one of set-up. */
  public static boolean covers(String line) {
    return line.stripLeading().startsWith("@");
  }

  /**
   * Takes one line.
   *
   * @throws BadInput if it makes no sense
   */
  public void line(String text) {
    Action line = Action.of(text);
    switch (line.name()) {
      case "@seed" -> seed = OptionalLong.of(parseSeed("@seed", line.text()));
      case "@option" -> option(Action.of(line.text()));
      case "@points" -> {
        if (!line.text().matches("[0-9]{1,9}(\\.[0-9]+)?")) {
          throw line.expected("a number of 0 or more");
        }
        points = Double.parseDouble(line.text());
      }
      default ->
          throw Suggestions.unknown(
              "set-up line", line.name(), List.of("@seed", "@option", "@points"));
    }
  }

  /** Reads a seed; {@code what} names its place in the complaint about a bad one. */
  public static long parseSeed(String what, String text) {
    return Options.number(what, text, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  /** The value is the rest of the line, or a JSON string. With none, it turns a flag on. */
  private void option(Action pair) {
    if (pair.name().isEmpty()) {
      throw new BadInput("@option needs a name and a value, like: @option rows 8");
    }
    String value = pair.text().isEmpty() ? "true" : pair.text();
    options.put(
        pair.name(), value.startsWith("\"") ? String.valueOf(JsonReader.read(value)) : value);
  }

  public Map<String, String> options() {
    return Collections.unmodifiableMap(options);
  }

  public OptionalLong seed() {
    return seed;
  }

  /** Returns the script's worth as a test. */
  public double points() {
    return points;
  }
}
