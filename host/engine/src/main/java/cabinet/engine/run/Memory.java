package cabinet.engine.run;

import cabinet.api.Action;
import cabinet.api.BadInput;
import cabinet.engine.facts.Json;
import cabinet.engine.facts.JsonReader;
import cabinet.engine.text.Suggestions;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The values that an activity keeps between runs, as an immutable value. A name that it does not
 * hold has the empty text.
 */
public final class Memory {
  public static final Memory EMPTY = new Memory(new TreeMap<>());

  /** The most characters that names and values may have in all. */
  public static final int LARGEST = 64 << 10;

  private static final int LONGEST_NAME = 100;

  private final SortedMap<String, String> values;

  private Memory(SortedMap<String, String> values) {
    this.values = values;
  }

  /**
   * Returns the memory that holds some values.
   *
   * @throws IllegalArgumentException for a name that is not a word, or past the limit
   */
  public static Memory of(Map<String, String> values) {
    SortedMap<String, String> kept = new TreeMap<>();
    long size = 0;
    for (Map.Entry<String, String> entry : values.entrySet()) {
      checkName(entry.getKey());
      if (!entry.getValue().isEmpty()) {
        kept.put(entry.getKey(), entry.getValue());
        size += entry.getKey().length() + entry.getValue().length();
      }
    }
    if (size > LARGEST) {
      throw new IllegalArgumentException(
          "an activity's memory is limited to 65,536 characters, and this would be " + size);
    }
    return new Memory(kept);
  }

  private static void checkName(String name) {
    boolean isWord = !name.isEmpty() && name.length() <= LONGEST_NAME;
    for (int i = 0; i < name.length(); i++) {
      isWord &= Character.isLetterOrDigit(name.charAt(i)) || "-_.".indexOf(name.charAt(i)) >= 0;
    }
    if (!isWord) {
      throw new IllegalArgumentException(
          "the name '"
              + Suggestions.shortened(name)
              + "' of a remembered value must be up to 100 letters, digits, -, _ or .");
    }
  }

  public String get(String name) {
    return values.getOrDefault(name, "");
  }

  public Map<String, String> values() {
    return Collections.unmodifiableMap(values);
  }

  /** Returns it with some values changed, as {@link #of} checks them. */
  public Memory with(Map<String, String> changes) {
    Map<String, String> all = new HashMap<>(values);
    all.putAll(changes);
    return all.equals(values) ? this : of(all);
  }

  /** Returns the changes that make an earlier memory into this one. */
  public Map<String, String> changesSince(Memory earlier) {
    Map<String, String> changes = new TreeMap<>(values);
    for (Map.Entry<String, String> old : earlier.values.entrySet()) {
      if (changes.putIfAbsent(old.getKey(), "") != null) {
        changes.remove(old.getKey(), old.getValue());
      }
    }
    return changes;
  }

  /** Returns a value as it stands after {@code @memory} or {@code :memory} in a script. */
  public static String line(String name, String value) {
    return name + " " + Json.bareOrQuoted(value);
  }

  /**
   * Returns it with the value that such a line gives.
   *
   * @throws BadInput if the line is malformed, or past the limit
   */
  public Memory withLine(String line) {
    Action pair = Action.of(line);
    if (pair.text().isEmpty()) {
      throw new BadInput("a remembered value needs a name and a value, like: wins 3");
    }
    try {
      return with(Map.of(pair.name(), JsonReader.bareOrQuoted(pair.text())));
    } catch (IllegalArgumentException e) {
      throw new BadInput(String.valueOf(e.getMessage()));
    }
  }
}
