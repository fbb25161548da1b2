package cabinet.engine.run;

import cabinet.api.abilities.Levelled;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The levels of one collection, numbered from 1. The number 0 stands for no level. */
public record LevelList(List<Entry> entries) {
  public static final LevelList NONE = new LevelList(List.of());

  /**
   * One level, without its preview.
   *
   * @param key what its records and saved games are kept under
   * @param problem why it cannot be played, or null if it can
   */
  public record Entry(String key, String title, @Nullable String problem) {}

  public boolean isEmpty() {
    return entries.isEmpty();
  }

  /** Returns the number of the level that some options choose. */
  public int chosenBy(Map<String, String> options) {
    int number = isEmpty() ? 0 : Integer.parseInt(options.getOrDefault(Levelled.OPTION, "1"));
    return number <= entries.size() ? Math.max(0, number) : 0;
  }

  /** Returns a copy of some options that chooses a level. */
  public static Map<String, String> choosing(Map<String, String> options, int number) {
    Map<String, String> chosen = new LinkedHashMap<>(options);
    chosen.put(Levelled.OPTION, Integer.toString(number));
    return chosen;
  }

  public String key(int number) {
    return number == 0 ? "" : entries.get(number - 1).key();
  }

  /** Returns a level's number and name, as in "3. Cellar". */
  public String title(int number) {
    return number == 0 ? "" : (number + ". " + entries.get(number - 1).title()).strip();
  }

  /** Returns the next level that can be played. */
  public int after(int number) {
    for (int next = number + 1; next <= entries.size(); next++) {
      if (entries.get(next - 1).problem() == null) {
        return next;
      }
    }
    return 0;
  }

  /** Returns the first playable level whose key is not among some, or else the first level. */
  public int firstUnsolved(Set<String> solvedKeys) {
    for (int number = after(0); number > 0; number = after(number)) {
      if (!solvedKeys.contains(key(number))) {
        return number;
      }
    }
    return Math.max(1, after(0));
  }
}
