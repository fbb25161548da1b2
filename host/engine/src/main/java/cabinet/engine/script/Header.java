package cabinet.engine.script;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.api.Info;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.run.Memory;
import cabinet.engine.run.Options;
import cabinet.engine.text.Suggestions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;

/** The lines at the top of a script or a recording that start with {@code @}. */
public final class Header {
  private static final List<String> NAMES =
      List.of("@seed", "@option", "@memory", "@points", "@name", "@hint", "@hidden");

  private final Map<String, String> options = new LinkedHashMap<>();
  private final Map<String, Integer> optionLines = new HashMap<>();
  private final List<String> comments = new ArrayList<>();
  private OptionalLong seed = OptionalLong.empty();
  private Memory memory = Memory.EMPTY;
  private double points = 1;
  private String name = "";
  private String hint = "";
  private boolean hidden;
  private String activity = "";
  private long rules = 1;

  Header() {}

  /** Reads a seed; {@code what} names its place in the message about a bad one. */
  public static long parseSeed(String what, String text) {
    return Options.number(what, text, Long.MIN_VALUE, Long.MAX_VALUE);
  }

  void take(Action line, int number, boolean inRecording) {
    if (line.is("@seed")) {
      seed = OptionalLong.of(parseSeed("@seed", line.text()));
    } else if (line.is("@option")) {
      takeOption(Action.of(line.text()), number);
    } else if (line.is("@memory")) {
      memory = memory.withLine(line.text());
    } else if (line.is("@points")) {
      if (!line.text().matches("[0-9]{1,9}(\\.[0-9]+)?")) {
        throw line.expected("a number of 0 or more");
      }
      points = Double.parseDouble(line.text());
    } else if (line.is("@name")) {
      name = words(line);
    } else if (line.is("@hint")) {
      hint = (hint + " " + words(line)).strip();
    } else if (line.is("@hidden")) {
      hidden = line.bare().is("@hidden");
    } else if (inRecording && line.is("@activity")) {
      activity = line.text();
    } else if (inRecording && line.is("@rules")) {
      rules = line.number();
    } else {
      throw Suggestions.unknown("set-up line", line.name(), NAMES);
    }
  }

  private static String words(Action line) {
    if (line.text().isEmpty()) {
      throw line.expected("some words");
    }
    return line.text();
  }

  /** The value is the rest of the line, or a JSON string. With none, it turns a flag on. */
  private void takeOption(Action pair, int number) {
    if (pair.name().isEmpty()) {
      throw new BadInput("@option needs a name and a value, like: @option rows 8");
    }
    String value = pair.text().isEmpty() ? "true" : pair.text();
    options.put(pair.name(), JsonReader.bareOrQuoted(value));
    optionLines.put(pair.name(), number);
  }

  void takeComment(String text) {
    if (comments.size() < 100) {
      comments.add(text);
    }
  }

  /** Returns the rest of the first comment that starts with a word, as in {@code # folder ...}. */
  public Optional<String> comment(String word) {
    for (String comment : comments) {
      if (comment.startsWith("# " + word + " ")) {
        return Optional.of(comment.substring(word.length() + 3));
      }
    }
    return Optional.empty();
  }

  public Map<String, String> options() {
    return Collections.unmodifiableMap(options);
  }

  int lineOf(String option) {
    return optionLines.getOrDefault(option, 0);
  }

  public OptionalLong seed() {
    return seed;
  }

  /** Returns what the activity remembers when the run begins. */
  public Memory memory() {
    return memory;
  }

  /** Returns the script's worth as a test. */
  public double points() {
    return points;
  }

  /** Returns the test's name, which is empty if it has none. */
  public String name() {
    return name;
  }

  /** Returns what a student is told when the test fails, which may be empty. */
  public String hint() {
    return hint;
  }

  /** Returns whether students may learn only the test's name and points. */
  public boolean isHidden() {
    return hidden;
  }

  /** Returns the comments above the first line of the body, as one paragraph. */
  public String comments() {
    StringJoiner text = new StringJoiner(" ");
    for (String comment : comments) {
      text.add(comment.strip().substring(1).strip());
    }
    return text.toString().strip();
  }

  /** Returns the id of the activity that a recording is of. */
  public String activity() {
    return activity;
  }

  /**
   * Checks that a recording was made under an activity's present rules.
   *
   * @throws BadInput if it was not
   */
  public void checkRules(Info info) {
    if (info.rulesVersion() != rules) {
      throw new BadInput(
          "this was recorded under rules version "
              + rules
              + ", and the installed "
              + activity
              + " has version "
              + info.rulesVersion());
    }
  }
}
