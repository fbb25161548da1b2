package cabinet.tools.check;

import java.util.List;

/**
 * One broken rule.
 *
 * @param where a file and line, or else a method
 * @param script the lines that lead to it, which is empty for one that was read from the code
 */
public record Finding(Rule rule, String where, String problem, List<String> script) {
  Finding(Rule rule, String where, String problem) {
    this(rule, where, problem, List.of());
  }

  Finding after(List<String> lines) {
    return new Finding(rule, where, problem, List.copyOf(lines));
  }

  /** Returns what it shares with any other sighting of the same fault. */
  String key() {
    return rule + " " + where;
  }
}
